cases:
  - id: mine/top-0
    about: A place of zero.
    from: move/top-nth
    replace: "top 3"
    with: "top 0"
    check: 1
  - id: mine/wrong-name
    about: The wrong name, in a case of this folder.
    from: mine/on-a-suite-scene
    replace: '"Bear Cub" damage'
    with: '"Bear" damage'
    parses: true
    problems:
      - {check: 4}
  - id: mine/crlf
    about: Saved on Windows.
    from: mine/on-my-scene
    replace: "\n"
    with: "\r\n"
    every: true
    problems:
      - {check: 1, line: any}
