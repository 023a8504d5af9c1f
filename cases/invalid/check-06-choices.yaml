parses: true
cases:
  - id: check-06-choices/target-object-wrong
    about: A target is another object of the same name.
    covers: [check.stack-entry]
    from: check-06-choices/targets
    replace: '#3 "Shock" controller "A" target #1 "Bear Cub" amount 2 target "B" amount 0 target #2 "Crusade"'
    with: '#3 "Shock" controller "A" target #5 "Bear Cub" amount 2 target "B" amount 0 target #2 "Crusade"'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06-choices/target-player-wrong
    about: A target is the other player.
    covers: [check.stack-entry]
    from: check-06-choices/targets
    replace: '#3 "Shock" controller "A" target #1 "Bear Cub" amount 2 target "B" amount 0 target #2 "Crusade"'
    with: '#3 "Shock" controller "A" target #1 "Bear Cub" amount 2 target "A" amount 0 target #2 "Crusade"'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06-choices/player-for-object
    about: A target is a player and not the object.
    covers: [check.stack-entry]
    from: check-06-choices/targets
    replace: '#3 "Shock" controller "A" target #1 "Bear Cub" amount 2 target "B" amount 0 target #2 "Crusade"'
    with: '#3 "Shock" controller "A" target #1 "Bear Cub" amount 2 target "B" amount 0 target "B"'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06-choices/amount-wrong
    about: A target has another amount.
    covers: [check.stack-entry]
    from: check-06-choices/targets
    replace: '#3 "Shock" controller "A" target #1 "Bear Cub" amount 2 target "B" amount 0 target #2 "Crusade"'
    with: '#3 "Shock" controller "A" target #1 "Bear Cub" amount 3 target "B" amount 0 target #2 "Crusade"'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06-choices/amount-missing
    about: A target lacks its amount.
    covers: [check.stack-entry]
    from: check-06-choices/targets
    replace: '#3 "Shock" controller "A" target #1 "Bear Cub" amount 2 target "B" amount 0 target #2 "Crusade"'
    with: '#3 "Shock" controller "A" target #1 "Bear Cub" target "B" amount 0 target #2 "Crusade"'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06-choices/zero-amount-missing
    about: A target lacks its amount of 0.
    covers: [check.stack-entry]
    from: check-06-choices/targets
    replace: '#3 "Shock" controller "A" target #1 "Bear Cub" amount 2 target "B" amount 0 target #2 "Crusade"'
    with: '#3 "Shock" controller "A" target #1 "Bear Cub" amount 2 target "B" target #2 "Crusade"'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06-choices/amount-needless
    about: A target has an amount that it was not given.
    covers: [check.stack-entry]
    from: check-06-choices/targets
    replace: '#3 "Shock" controller "A" target #1 "Bear Cub" amount 2 target "B" amount 0 target #2 "Crusade"'
    with: '#3 "Shock" controller "A" target #1 "Bear Cub" amount 2 target "B" amount 0 target #2 "Crusade" amount 1'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06-choices/targets-swapped
    about: The targets are in another order.
    covers: [check.stack-entry]
    from: check-06-choices/targets
    replace: 'target "B" amount 0 target #2 "Crusade"'
    with: 'target #2 "Crusade" target "B" amount 0'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06-choices/last-target-missing
    about: The last target is left out.
    covers: [check.stack-entry]
    from: check-06-choices/targets
    replace: '#3 "Shock" controller "A" target #1 "Bear Cub" amount 2 target "B" amount 0 target #2 "Crusade"'
    with: '#3 "Shock" controller "A" target #1 "Bear Cub" amount 2 target "B" amount 0'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06-choices/target-twice
    about: The last target stands twice.
    covers: [check.stack-entry]
    from: check-06-choices/targets
    replace: '#3 "Shock" controller "A" target #1 "Bear Cub" amount 2 target "B" amount 0 target #2 "Crusade"'
    with: '#3 "Shock" controller "A" target #1 "Bear Cub" amount 2 target "B" amount 0 target #2 "Crusade" target #2 "Crusade"'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06-choices/choice-for-target
    about: A target is written as a chosen object.
    covers: [check.stack-entry]
    from: check-06-choices/targets
    replace: '#3 "Shock" controller "A" target #1 "Bear Cub" amount 2 target "B" amount 0 target #2 "Crusade"'
    with: '#3 "Shock" controller "A" target #1 "Bear Cub" amount 2 target "B" amount 0 object #2 "Crusade"'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06-choices/repeated-choice-once
    about: A mode that was chosen twice stands once.
    covers: [check.stack-entry]
    from: check-06-choices/same-choice-twice
    replace: 'mode "Draw" mode "Draw"'
    with: 'mode "Draw"'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06-choices/mode-wrong
    about: The mode is another.
    covers: [check.stack-entry]
    from: check-06-choices/texts-and-numbers
    replace: '#3 "Shock" controller "A" mode "Burn" target "B" cost "kicker" x 0 number 7 option "left" type "Elf"'
    with: '#3 "Shock" controller "A" mode "Heal" target "B" cost "kicker" x 0 number 7 option "left" type "Elf"'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06-choices/cost-wrong
    about: The chosen cost is another.
    covers: [check.stack-entry]
    from: check-06-choices/texts-and-numbers
    replace: '#3 "Shock" controller "A" mode "Burn" target "B" cost "kicker" x 0 number 7 option "left" type "Elf"'
    with: '#3 "Shock" controller "A" mode "Burn" target "B" cost "buyback" x 0 number 7 option "left" type "Elf"'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06-choices/x-wrong
    about: The value of X is another.
    covers: [check.stack-entry]
    from: check-06-choices/texts-and-numbers
    replace: '#3 "Shock" controller "A" mode "Burn" target "B" cost "kicker" x 0 number 7 option "left" type "Elf"'
    with: '#3 "Shock" controller "A" mode "Burn" target "B" cost "kicker" x 1 number 7 option "left" type "Elf"'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06-choices/x-of-zero-missing
    about: An X of 0 is left out.
    covers: [check.stack-entry]
    from: check-06-choices/texts-and-numbers
    replace: '#3 "Shock" controller "A" mode "Burn" target "B" cost "kicker" x 0 number 7 option "left" type "Elf"'
    with: '#3 "Shock" controller "A" mode "Burn" target "B" cost "kicker" number 7 option "left" type "Elf"'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06-choices/number-wrong
    about: The chosen number is another.
    covers: [check.stack-entry]
    from: check-06-choices/texts-and-numbers
    replace: '#3 "Shock" controller "A" mode "Burn" target "B" cost "kicker" x 0 number 7 option "left" type "Elf"'
    with: '#3 "Shock" controller "A" mode "Burn" target "B" cost "kicker" x 0 number 8 option "left" type "Elf"'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06-choices/option-wrong
    about: The option is another.
    covers: [check.stack-entry]
    from: check-06-choices/texts-and-numbers
    replace: '#3 "Shock" controller "A" mode "Burn" target "B" cost "kicker" x 0 number 7 option "left" type "Elf"'
    with: '#3 "Shock" controller "A" mode "Burn" target "B" cost "kicker" x 0 number 7 option "right" type "Elf"'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06-choices/type-wrong
    about: The chosen type is another.
    covers: [check.stack-entry]
    from: check-06-choices/texts-and-numbers
    replace: '#3 "Shock" controller "A" mode "Burn" target "B" cost "kicker" x 0 number 7 option "left" type "Elf"'
    with: '#3 "Shock" controller "A" mode "Burn" target "B" cost "kicker" x 0 number 7 option "left" type "Orc"'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06-choices/kind-of-choice-wrong
    about: A mode is written as an option of the same text.
    covers: [check.stack-entry]
    from: check-06-choices/texts-and-numbers
    replace: '#3 "Shock" controller "A" mode "Burn" target "B" cost "kicker" x 0 number 7 option "left" type "Elf"'
    with: '#3 "Shock" controller "A" option "Burn" target "B" cost "kicker" x 0 number 7 option "left" type "Elf"'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06-choices/target-before-mode
    about: A target is put before the mode that was chosen first.
    covers: [check.stack-entry]
    from: check-06-choices/texts-and-numbers
    replace: 'mode "Burn" target "B"'
    with: 'target "B" mode "Burn"'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06-choices/color-wrong
    about: The chosen colour is another.
    covers: [check.stack-entry]
    from: check-06-choices/other-choices
    replace: '#3 "Shock" controller "A" color red object #1 "Bear Cub" player "B" name "Opt" hidden symbol {B/P} life'
    with: '#3 "Shock" controller "A" color blue object #1 "Bear Cub" player "B" name "Opt" hidden symbol {B/P} life'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06-choices/object-wrong
    about: The chosen object is another of the same name.
    covers: [check.stack-entry]
    from: check-06-choices/other-choices
    replace: '#3 "Shock" controller "A" color red object #1 "Bear Cub" player "B" name "Opt" hidden symbol {B/P} life'
    with: '#3 "Shock" controller "A" color red object #5 "Bear Cub" player "B" name "Opt" hidden symbol {B/P} life'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06-choices/player-wrong
    about: The chosen player is the other.
    covers: [check.stack-entry]
    from: check-06-choices/other-choices
    replace: '#3 "Shock" controller "A" color red object #1 "Bear Cub" player "B" name "Opt" hidden symbol {B/P} life'
    with: '#3 "Shock" controller "A" color red object #1 "Bear Cub" player "A" name "Opt" hidden symbol {B/P} life'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06-choices/name-wrong
    about: The chosen name is another.
    covers: [check.stack-entry]
    from: check-06-choices/other-choices
    replace: '#3 "Shock" controller "A" color red object #1 "Bear Cub" player "B" name "Opt" hidden symbol {B/P} life'
    with: '#3 "Shock" controller "A" color red object #1 "Bear Cub" player "B" name "Fog" hidden symbol {B/P} life'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06-choices/hidden-missing
    about: A hidden choice is left out.
    covers: [check.stack-entry]
    from: check-06-choices/other-choices
    replace: " hidden symbol"
    with: " symbol"
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06-choices/symbol-wrong
    about: The symbol is another.
    covers: [check.stack-entry]
    from: check-06-choices/other-choices
    replace: '#3 "Shock" controller "A" color red object #1 "Bear Cub" player "B" name "Opt" hidden symbol {B/P} life'
    with: '#3 "Shock" controller "A" color red object #1 "Bear Cub" player "B" name "Opt" hidden symbol {G/P} life'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]

  - id: check-06-choices/payment-wrong
    about: The symbol is paid another way.
    covers: [check.stack-entry]
    from: check-06-choices/other-choices
    replace: '#3 "Shock" controller "A" color red object #1 "Bear Cub" player "B" name "Opt" hidden symbol {B/P} life'
    with: '#3 "Shock" controller "A" color red object #1 "Bear Cub" player "B" name "Opt" hidden symbol {B/P} {B}'
    problems: [{check: 6, at: "stack"}, {check: 6}, {check: 6, at: 'incomplete "end"'}]
