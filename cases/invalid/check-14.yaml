parses: true
cases:
  - id: check-14/first-block-missing
    about: The first `priority` has no block.
    covers: [check.stack-missing]
    decisions: ["0007.1"]
    from: check-14/block-with-stack
    replace: |
      0:02       stack
      0:02         #3 "Shock" controller "A"
    with: ""
    problems: [{check: 14, at: '"A" priority'}, {check: 14}]

  - id: check-14/second-block-missing
    about: The second `priority` has no block, though the stack has not changed.
    covers: [check.stack-missing]
    from: check-14/block-with-stack
    replace: |
      0:03       stack
      0:03         #3 "Shock" controller "A"
    with: ""
    problems: [{check: 14, at: '"B" priority'}, {check: 14}]

  - id: check-14/block-missing-for-ability
    about: A `priority` has no block, with an ability on the stack and a step next.
    covers: [check.stack-missing]
    from: check-14/block-for-ability
    replace: |
      0:02       stack
      0:02         #5 triggered of #1 "Bear Cub" ? controller "A"
    with: ""
    problems: [{check: 14, at: '"A" priority clock "A" 20:00 "B" 19:00'}, {check: 14}]

  - id: check-14/block-missing-after-resolve
    about: A `priority` has no block, as though `resolve` had emptied the stack.
    covers: [check.stack-missing, replay.no-effect]
    from: check-14/block-after-resolve
    replace: |
      0:02       stack
      0:02         #3 "Shock" controller "A"
    with: ""
    problems: [{check: 14, at: '"A" priority'}, {check: 14}]

  - id: check-14/empty-block-needless
    about: A `priority` has an empty block before anything was cast.
    covers: [check.stack-needless]
    from: check-14/no-block
    replace: |
      0:01     "A" priority
    with: |
      0:01     "A" priority
      0:01       stack
    problems: [{check: 14}, {check: 14, offset: -1}]

  - id: check-14/empty-block-after-stack-emptied
    about: A `priority` has an empty block after the last spell left.
    covers: [check.stack-needless]
    from: check-14/no-block
    replace: |
      0:02     "B" priority
    with: |
      0:02     "B" priority
      0:02       stack
    problems: [{check: 14}, {check: 14, offset: -1}]

  - id: check-14/block-for-uncast-card
    about: A `priority` has a block with an entry, though the stack is empty.
    covers: [check.stack-needless, check.stack-list]
    from: check-14/block-after-resolve
    replace: '#3 "Shock" resolve'
    with: '#3 "Shock" move stack -> graveyard by #2'
    problems:
      - {check: 14, at: '"A" priority'}
      - {check: 6, at: "0:02       stack"}
      - {check: 14, at: "0:02       stack"}
      - {check: 6, at: '#3 "Shock" controller "A"'}
      - {check: 6, at: 'incomplete "end"'}

  - id: check-14/extension-for-block
    about: An extension under `priority` does not stand in for the block.
    covers: [check.stack-missing]
    from: check-14/extension-is-no-block
    replace: |
      0:01     "A" priority
    with: |
      0:01     #3 "Shock" cast from hand
      0:01     "A" priority
    problems: [{check: 14, at: '"A" priority'}, {check: 14, at: "ACME_think 4"}, {check: 14, at: 'incomplete "end"'}]

  - id: check-14/variation-for-block
    about: A `stack` inside a variation does not stand in for the block.
    covers: [check.stack-missing, validate.variations]
    from: check-14/variation-is-no-block
    replace: |
      0:01     "A" priority
    with: |
      0:01     #3 "Shock" cast from hand
      0:01     "A" priority
    problems: [{check: 14, at: '"A" priority'}, {check: 14, at: "("}, {check: 14, at: 'incomplete "end"'}]
