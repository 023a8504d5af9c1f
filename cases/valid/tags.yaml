scene: bare
cases:
  - id: tags/required
    about: The twelve required tags are enough, and their values are strings even where they are digits.
    covers: [tag.required]
    tags: |
      [Round "3"]
      [Match "007"]
      [Game "2"]
