scene: main
cases:
  - id: combat/attack
    about: A creature attacks a player.
    covers: [statement.attack]
    lines: |
      0:01   declare-attackers
      0:01     #1 "Bear Cub" attack "B"

  - id: combat/attack-object
    about: A creature attacks a planeswalker.
    covers: [statement.attack, token.target]
    lines: |
      0:01     new card #5 "Jace Beleren" owner "B" in battlefield types planeswalker
      0:01   declare-attackers
      0:01     #1 "Bear Cub" attack #5 "Jace Beleren"

  - id: combat/block
    about: A creature blocks an attacker.
    covers: [statement.block]
    lines: |
      0:01     new card #5 "Wall of Wood" owner "B" in battlefield types creature pt 0/3
      0:01   declare-blockers
      0:01     #5 "Wall of Wood" block #1 "Bear Cub"

  - id: combat/damage
    about: An object deals damage to a player.
    covers: [statement.damage]
    lines: |
      0:01     #3 "Shock" damage "B" 2 by #3

  - id: combat/damage-object
    about: An object deals damage to another, and an amount of 0 stays in the JSON.
    covers: [statement.damage, token.target]
    lines: |
      0:01     #3 "Shock" damage #1 "Bear Cub" 0 by #3

  - id: combat/damage-prevented
    about: Damage may be marked as prevented.
    covers: [statement.damage, line.ending]
    decisions: ["0020.6"]
    lines: |
      0:01     #3 "Shock" damage #1 "Bear Cub" 2 prevented by #3 replacement #2
