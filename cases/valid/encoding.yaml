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

  - id: encoding/hangul
    about: A Hangul syllable is in Normalization Form C.
    covers: [file.normal-form]
    from: encoding/accents
    replace: "\u00e9"
    with: "\ud55c"
