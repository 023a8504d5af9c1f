title: Events about an object
about: Each starts with a reference to its object.
requirements:
  - id: statement.play
    says: "`play` puts a card onto the battlefield from a zone, and cannot say that it is attacking."
    basis: parser
    group: event
    syntax: <object:REF> play from <from:ZONE> [face <face:STR>] [<tapped=tapped>] [types <types:TYPES>] [pt <pt:PT>]
    cause: none
    example: |
      #5 "Forest" play from hand types land

  - id: statement.cast
    says: "`cast` puts a card on the stack from a zone, with one face or fused."
    basis: parser
    group: event
    syntax: <object:REF> cast from <from:ZONE> [face <face:STR> | <fused=fused>]
    cause: optional
    cause_kinds: [object]
    example: |
      #3 "Pacifism" cast from hand
      #5 "Fire // Ice" cast from hand face "Ice"

  - id: statement.move
    says: "`move` takes an object from one zone to another."
    basis: parser
    group: event
    syntax: <object:REF> move <from:ZONE> -> <to:ZONE> [as <as:MOVE_REASON>] PLACE ENTERING [with <with:ID>]
    cause: required
    example: |
      #1 "Grizzly Bears" move battlefield -> graveyard by rule:sba
      #5 "Opt" move library -> hand as draw by rule:draw

  - id: token.move-reason
    says: A move may be made as one of five game actions.
    basis: parser
    defines: MOVE_REASON
    called: a reason to move
    words: [draw, discard, sacrifice, destroy, mill]
    example: |
      #1 "Grizzly Bears" move battlefield -> graveyard as destroy by #3

  - id: clause.place
    says: A move may end on top, some cards from the top, on the bottom, or on the bottom in a random order.
    basis: parser
    defines: PLACE
    syntax: "[<place:top> [<nth:NTH>] | <place:bottom> [<random=?>]]"
    example: |
      #3 "Pacifism" move hand -> library top 3 by #2

  - id: token.nth
    says: The count after `top` on a move is 2 or more, with no leading zero.
    basis: parser
    defines: NTH
    called: a number of 2 or more
    pattern: '[2-9]|[1-9][0-9]+'
    value: integer
    example: |
      #1 "Grizzly Bears" move battlefield -> library top 2 by #2

  - id: statement.choose
    says: "`choose` records a choice made for an object."
    basis: parser
    group: event
    syntax: <object:REF> choose <choice:CHOICE>
    cause: optional
    cause_kinds: [player]
    example: |
      #5 "Boros Charm" choose mode "4 damage"

  - id: statement.target
    says: "`target` records a target, and the amount divided to it."
    basis: parser
    group: event
    syntax: <object:REF> target <target:TARGET> [amount <amount:INT>]
    cause: none
    example: |
      #3 "Pacifism" target #1 "Grizzly Bears"

  - id: statement.tap
    says: "`tap` says that an object becomes tapped."
    basis: parser
    group: event
    syntax: <object:REF> tap
    cause: required
    example: |
      #1 "Grizzly Bears" tap by rule:declare-attackers

  - id: statement.untap
    says: "`untap` says that an object becomes untapped."
    basis: parser
    group: event
    syntax: <object:REF> untap
    cause: required
    example: |
      #1 "Grizzly Bears" untap by rule:untap

  - id: statement.attach
    says: "`attach` attaches an object to another."
    basis: parser
    group: event
    syntax: <object:REF> attach <to:REF>
    cause: required
    example: |
      #3 "Pacifism" attach #1 "Grizzly Bears" by rule:resolve

  - id: statement.unattach
    says: "`unattach` says that an object is no longer attached."
    basis: parser
    group: event
    syntax: <object:REF> unattach
    cause: required
    example: |
      #5 "Bonesplitter" unattach by rule:sba

  - id: statement.reveal
    says: "`reveal` shows a card to all."
    basis: parser
    group: event
    syntax: <object:REF> reveal
    cause: required
    example: |
      #3 "Pacifism" reveal by #2

  - id: statement.look
    says: "`look` records that a player looks at a card."
    basis: decision
    group: event
    syntax: <object:REF> look <player:STR>
    cause: required
    example: |
      #4 look "A" by #1

  - id: statement.cease
    says: "`cease` says that an object stops existing."
    basis: parser
    group: event
    syntax: <object:REF> cease
    cause: required
    example: |
      #5 cease by rule:resolve

  - id: statement.untracked
    says: "`untracked` says that the record stops following an object."
    basis: parser
    group: event
    syntax: <object:REF> untracked
    cause: none
    example: |
      #4 untracked

  - id: statement.transform
    says: "`transform` turns an object to its other face."
    basis: parser
    group: event
    syntax: <object:REF> transform
    cause: required
    example: |
      #5 "Delver of Secrets // Insectile Aberration" transform by #6

  - id: statement.goad
    says: "`goad` says that a creature is goaded."
    basis: parser
    group: event
    syntax: <object:REF> goad
    cause: required
    example: |
      #1 "Grizzly Bears" goad by #2

  - id: statement.end-goad
    says: "`end-goad` says that a player's goad of a creature ends."
    basis: parser
    group: event
    syntax: <object:REF> end-goad <player:STR>
    cause: required
    example: |
      #1 "Grizzly Bears" end-goad "B" by rule:duration

  - id: statement.resolve
    says: "`resolve` says that a spell or ability resolves."
    basis: parser
    group: event
    syntax: <object:REF> resolve
    cause: none
    example: |
      #3 "Pacifism" resolve

  - id: statement.fizzle
    says: "`fizzle` says that a spell or ability fails to resolve."
    basis: parser
    group: event
    syntax: <object:REF> fizzle
    cause: optional
    example: |
      #3 "Pacifism" fizzle

  - id: statement.countered
    says: "`countered` says that a spell or ability is countered."
    basis: parser
    group: event
    syntax: <object:REF> countered
    cause: required
    example: |
      #3 "Pacifism" countered by #4

  - id: statement.control
    says: "`control` gives an object to a controller."
    basis: parser
    group: event
    syntax: <object:REF> control <player:STR>
    cause: required
    example: |
      #1 "Grizzly Bears" control "B" by #4

  - id: statement.become-copy
    says: "`become-copy` says that an object becomes a copy of another."
    basis: parser
    group: event
    syntax: <object:REF> become-copy <of:REF>
    cause: required
    example: |
      #5 "Clone" become-copy #1 "Grizzly Bears" by #5

  - id: statement.counters
    says: "`counters` changes the count of one kind of counter on an object."
    basis: parser
    group: event
    syntax: <object:REF> counters <counter:STR> <old:INT> -> <new:INT>
    cause: required
    example: |
      #1 "Grizzly Bears" counters "+1/+1" 0 -> 2 by #3

  - id: statement.pt
    says: "`pt` changes an object's power and toughness."
    basis: parser
    group: event
    syntax: <object:REF> pt <old:PT_VALUE> -> <new:PT_VALUE>
    cause: required
    example: |
      #1 "Grizzly Bears" pt 2/2 -> 5/5 by #3

  - id: statement.types
    says: "`types` changes an object's card types."
    basis: parser
    group: event
    syntax: <object:REF> types <old:TYPES> -> <new:TYPES>
    cause: required
    example: |
      #1 "Grizzly Bears" types creature -> artifact creature by #3

  - id: statement.cost
    says: "`cost` changes what a spell costs."
    basis: parser
    group: event
    syntax: <object:REF> cost <old:COST> -> <new:COST>
    cause: required
    example: |
      #3 "Pacifism" cost {1}{W} -> {2}{W} by #2

  - id: statement.damage
    says: >-
      `damage` records damage that an object deals to a target, or that was completely prevented. It changes no life
      total, so the loss of life follows in a `life` line.
    basis: parser
    group: event
    syntax: <object:REF> damage <target:TARGET> <amount:INT> [<prevented=prevented>]
    cause: required
    example: |
      #1 "Grizzly Bears" damage "B" 2 by rule:combat-damage
      "B" life 20 -> 18 by rule:combat-damage
      #5 "Hill Giant" damage "B" 3 prevented by rule:combat-damage replacement #2

  - id: statement.attack
    says: "`attack` declares an attacker, and what it attacks."
    basis: parser
    group: event
    syntax: <object:REF> attack <target:TARGET>
    cause: none
    example: |
      #1 "Grizzly Bears" attack "B"

  - id: statement.block
    says: "`block` declares a blocker, and the attacker that it blocks."
    basis: parser
    group: event
    syntax: <object:REF> block <attacker:REF>
    cause: none
    example: |
      #5 "Wall of Wood" block #1 "Grizzly Bears"

  - id: statement.identify
    says: "`identify` gives a hidden card its name, or `?`."
    basis: parser
    group: event
    syntax: <object:REF> identify <name:STR_OR_UNKNOWN> PRINT SOURCES
    cause: none
    example: |
      #4 identify "Counterspell"

  - id: statement.special
    says: "`special` records one of three special actions."
    basis: parser
    group: event
    syntax: <object:REF> special <action:companion|suspend|plot>
    cause: none
    example: |
      #5 "Rift Bolt" special suspend
