scene: main
cases:
  - id: encoding/accents
    about: Letters of two and three bytes are read as UTF-8.
    covers: [file.utf8, file.normal-form]
    tags: |
      [Event "Friday"]
    lines: |
      0:01     new card #5 "Séance" owner "A" in hand ;稲妻
      % escape

  - id: encoding/compatibility-characters
    about: "Form C is not Form KC: a ligature, a superscript and a full-width letter stay as they are."
    covers: [file.normal-form]
    from: encoding/accents
    replace: "\u00e9"
    with: "\ufb01\u00b2\uff21"

  - id: encoding/combining-marks
    about: A combining mark is fine where Unicode has no precomposed form.
    covers: [file.normal-form]
    from: encoding/accents
    replace: "\u00e9"
    with: "q\u0323\u0307"

  - id: encoding/long-run-of-marks
    about: Normalization Form C allows more than 30 combining marks in a row, unlike Stream-Safe Text.
    covers: [file.normal-form]
    from: encoding/accents
    replace: "\u00e9"
    with: "\u00e9\u0301\u0301\u0301\u0301\u0301\u0301\u0301\u0301\u0301\u0301\u0301\u0301\u0301\u0301\u0301\
      \u0301\u0301\u0301\u0301\u0301\u0301\u0301\u0301\u0301\u0301\u0301\u0301\u0301\u0301\u0301\u0301"

  - id: encoding/long-run-of-jamo
    about: Normalization Form C allows more than 30 Korean vowel letters in a row, as in chat.
    covers: [file.normal-form]
    from: encoding/accents
    replace: "\u00e9"
    with: "\u3160\u3160\u3160\u3160\u3160\u3160\u3160\u3160\u3160\u3160\u3160\u3160\u3160\u3160\u3160\u3160\
      \u3160\u3160\u3160\u3160\u3160\u3160\u3160\u3160\u3160\u3160\u3160\u3160\u3160\u3160\u3160\u3160"

  - id: encoding/long-run-of-conjoining-jamo
    about: Conjoining vowels with no consonant before them make no syllable, however many there are.
    covers: [file.normal-form]
    from: encoding/accents
    replace: "\u00e9"
    with: "\u1172\u1172\u1172\u1172\u1172\u1172\u1172\u1172\u1172\u1172\u1172\u1172\u1172\u1172\u1172\u1172\
      \u1172\u1172\u1172\u1172\u1172\u1172\u1172\u1172\u1172\u1172\u1172\u1172\u1172\u1172\u1172\u1172"

  - id: encoding/hangul
    about: A Hangul syllable is in Normalization Form C.
    covers: [file.normal-form]
    from: encoding/accents
    replace: "\u00e9"
    with: "\ud55c"
