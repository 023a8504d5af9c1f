scene: bare
cases:
  - id: tag-line/other
    about: Another tag may follow the required ones, even if its name sorts before theirs.
    covers: [tag.form, tag.order]
    tags: |
      [Annotator "Ann"]

  - id: tag-line/names
    about: A name may be one capital, or go on with letters, digits and `_`.
    covers: [tag.name]
    tags: |
      [A "1"]
      [MAZaz09_ "2"]
      [Z "3"]

  - id: tag-line/ascii-order
    about: "Other tags are in ASCII order: a prefix first, then digits, capitals, `_` and small letters."
    covers: [tag.order]
    tags: |
      [X "1"]
      [X10 "2"]
      [X9 "3"]
      [XZ "4"]
      [X_ "5"]
      [Xa "6"]

  - id: tag-line/names-differ-in-case
    about: Names that differ only in case are two tags, and capitals come first.
    covers: [tag.once, tag.order]
    tags: |
      [EVENT "1"]
      [MTGO "2"]
      [Maker "3"]

  - id: tag-line/empty-extra
    about: A tag after the required ones may be empty.
    covers: [tag.form]
    tags: |
      [Note ""]
    lines: |
      0:01   "A" keep

  - id: tag-line/beyond-basic-plane
    about: A tag may hold a character beyond the Basic Multilingual Plane.
    covers: [tag.form]
    tags: |
      [Event "Cube 🧊 night"]
    lines: |
      0:01   "A" keep
