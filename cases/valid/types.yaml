scene: main
cases:
  - id: types/change
    about: An object's types change.
    covers: [statement.types, token.types]
    lines: |
      0:01     #2 "Crusade" types enchantment -> artifact land by #3

  - id: types/all
    about: All seven types may stand together, in order.
    covers: [token.type-list]
    lines: |
      0:01     #1 "Bear Cub" types creature -> artifact battle creature enchantment kindred land planeswalker by #3

  - id: types/each-alone
    about: Each type may stand alone.
    covers: [token.type-list]
    lines: |
      0:01     #2 "Crusade" types enchantment -> artifact by #3
      0:01     #2 "Crusade" types artifact -> battle by #3
      0:01     #2 "Crusade" types battle -> creature by #3
      0:01     #2 "Crusade" types creature -> kindred by #3
      0:01     #2 "Crusade" types kindred -> land by #3
      0:01     #2 "Crusade" types land -> planeswalker by #3

  - id: types/unknown
    about: The old or the new types may be `?`.
    covers: [token.types, statement.types]
    lines: |
      0:01     #2 "Crusade" types enchantment -> ? by #3
      0:01     #2 "Crusade" types ? -> land by #1
