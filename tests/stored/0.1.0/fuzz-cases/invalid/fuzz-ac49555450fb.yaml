cases:
  - id: fuzz/ac49555450fb
    about: "Found by fuzzing with seed 1. On parse, accepted an invalid record."
    # Line 15: *\r
    base64: >-
      W010Z3IgIjAuMy4wIl0KW0V2ZW50ICJDYXNlIl0KW1NpdGUgIj8iXQpbRGF0ZSAiMjAyNi4xMi4zMSJdCltSb3VuZCAiLSJdCltQ
      bGF5ZXIxICJBIl0KW1BsYXllcjIgIkIiXQpbUmVzdWx0ICIqIl0KW0Zvcm1hdCAiTGVnYWN5Il0KW01hdGNoICJjYXNlIl0KW0dh
      bWUgIjEiXQpbUGVyc3BlY3RpdmUgIkEiXQoKMDowMCBkZWNrICJBIiB1bmtub3duCioNCg==
    covers: [file.characters]
    problems:
      - {line: any, check: 1}
      - {line: any, check: 2}
      - {line: any, check: 3}
      - {line: any, check: 4}
      - {line: any, check: 5}
      - {line: any, check: 6}
      - {line: any, check: 7}
      - {line: any, check: 8}
      - {line: any, check: 9}
      - {line: any, check: 10}
      - {line: any, check: 11}
      - {line: any, check: 12}
      - {line: any, check: 13}
      - {line: any, check: 14}
      - {line: any, check: 15}
      - {line: any, check: 16}
      - {line: any, check: 17}
      - {line: any, check: 18}
      - {line: any, check: 19}
