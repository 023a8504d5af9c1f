# Where each cited rule of Wizards of the Coast's Comprehensive Rules is now, and its words if they have changed.
# `mtgr-conform cr update` writes this file. An entry that is edited by hand no longer counts.
rules:
  - citation: "0006:106.4"
    rule: "106.4"
    under: "Mana"
    digest: "bbca12d36164c1a3"
    found: {edition: "2026-08-07", checksum: "1cad86d1d3ccad21"}
  - citation: "0006:605.1b"
    rule: "605.1b"
    under: "Mana Abilities"
    digest: "039581634fddfc51"
    found: {edition: "2026-08-07", checksum: "e16a513aaff6b7c3"}
  - citation: "0007:117.4"
    rule: "117.4"
    under: "Timing and Priority"
    digest: "a757dc430f4fa926"
    found: {edition: "2026-08-07", checksum: "441a1c8584f87c25"}
  - citation: "0019:121.2"
    rule: "121.2"
    under: "Drawing a Card"
    digest: "0a34bf12c9478855"
    found: {edition: "2026-08-07", checksum: "e9ff23133d5a2e4c"}
  - citation: "0020:603.3d"
    rule: "603.3d"
    under: "Handling Triggered Abilities"
    digest: "7d4cc39103b6ae5f"
    found: {edition: "2026-08-07", checksum: "ecd0515a3930e564"}
  - citation: "0020:700.2b"
    rule: "700.2b"
    under: "General"
    digest: "ea34c4296d6c0930"
    found: {edition: "2026-08-07", checksum: "69884d258c90d764"}
  - citation: "0020:608.2a"
    rule: "608.2a"
    under: "Resolving Spells and Abilities"
    digest: "23a87c803f9b9bcc"
    found: {edition: "2026-08-07", checksum: "315b7f0b1927c0bd"}
  - citation: "0020:508.1f"
    rule: "508.1f"
    under: "Declare Attackers Step"
    digest: "da7544a57d245871"
    found: {edition: "2026-08-07", checksum: "febf3073be7763b0"}
  - citation: "0020:702.20b"
    rule: "702.20b"
    under: "Vigilance"
    digest: "621af760571da000"
    found: {edition: "2026-08-07", checksum: "4a47de8f7e3ebe3b"}
  - citation: "0020:703.4f"
    rule: "703.4f"
    under: "Turn-Based Actions"
    digest: "69037e5337f4a940"
    found: {edition: "2026-08-07", checksum: "48d9c57f7f9c9d19"}
  - citation: "0020:704.5j"
    rule: "704.5j"
    under: "State-Based Actions"
    digest: "5d378b736b8bfb08"
    found: {edition: "2026-08-07", checksum: "a0ef136b685ba75e"}
  - citation: "0020:616.1"
    rule: "616.1"
    under: "Interaction of Replacement and/or Prevention Effects"
    digest: "798f3b0f04e2904b"
    found: {edition: "2026-08-07", checksum: "72c1f4bd159af658"}
  - citation: "0020:701.20e"
    rule: "701.20e"
    under: "Reveal"
    digest: "d5f1a3d5f32ce061"
    found: {edition: "2026-08-07", checksum: "cfb7ffff7d3b0a75"}
  - citation: "0020:615.1"
    rule: "615.1"
    under: "Prevention Effects"
    digest: "0e5ff3f4480d4150"
    found: {edition: "2026-08-07", checksum: "7076b579291382d1"}
  - citation: "0020:615.6"
    rule: "615.6"
    under: "Prevention Effects"
    digest: "56a24b11c618954e"
    found: {edition: "2026-08-07", checksum: "9d43b941a8960432"}
  - citation: "0020:608.3c"
    rule: "608.3c"
    under: "Resolving Spells and Abilities"
    digest: "ee8e8f69530fe3d8"
    found: {edition: "2026-08-07", checksum: "be73af428165cdc2"}
  - citation: "0022:715.2"
    rule: "715.2"
    under: "Adventurer Cards"
    digest: "f715021e1eb7b3fd"
    found: {edition: "2026-08-07", checksum: "6e1d7e1e0ac51f9b"}
  - citation: "0022:715.3"
    rule: "715.3"
    under: "Adventurer Cards"
    digest: "18eace4b387be322"
    found: {edition: "2026-08-07", checksum: "bfc9496f2452d373"}
  - citation: "0023:707.10"
    rule: "707.10"
    under: "Copying Objects"
    digest: "dd97a067664e7175"
    found: {edition: "2026-08-07", checksum: "1d8b31564ee20fb9"}
  - citation: "0023:704.5e"
    rule: "704.5e"
    under: "State-Based Actions"
    digest: "f8e3365c63bab0cf"
    found: {edition: "2026-08-07", checksum: "f4c1b0364bf6cccc"}
  - citation: "0024:607.2a"
    rule: "607.2a"
    under: "Linked Abilities"
    digest: "244a52558691861a"
    found: {edition: "2026-08-07", checksum: "16e0ca53d2a56894"}
  - citation: "0024:607.2q"
    rule: "607.2q"
    under: "Linked Abilities"
    digest: "f868a8ed8ecf30fe"
    found: {edition: "2026-08-07", checksum: "88e5bf6dba00cc22"}
  - citation: "0024:400.7"
    rule: "400.7"
    under: "General"
    digest: "74326e09782a34a1"
    found: {edition: "2026-08-07", checksum: "e258e50dfd7a5556"}
  - citation: "0025:116.2k"
    rule: "116.2k"
    under: "Special Actions"
    digest: "0cbc9c09e766cac7"
    found: {edition: "2026-08-07", checksum: "2dfaab012696487c"}
  - citation: "0026:731"
    rule: "731"
    under: ""
    digest: "ad37830d1feec79a"
    found: {edition: "2026-08-07", checksum: "95e8c53db074e698"}
  - citation: "0029:100.4"
    rule: "100.4"
    under: "General"
    digest: "ba17cd5ba91fbcf6"
    found: {edition: "2026-08-07", checksum: "aea3f4ca3a24fa7f"}
  - citation: "0029:400.11"
    rule: "400.11"
    under: "General"
    digest: "46b2c30bdf64ad79"
    found: {edition: "2026-08-07", checksum: "835875fdaebd0452"}
  - citation: "0042:106.6"
    rule: "106.6"
    under: "Mana"
    digest: "30120257eaa6655b"
    found: {edition: "2026-08-07", checksum: "6d733d2f1c66bcf4"}
  - citation: "0044:611.2"
    rule: "611.2"
    under: "Continuous Effects"
    digest: "a082c996fe93a0b7"
    found: {edition: "2026-08-07", checksum: "0d0597c62c5517b4"}
  - citation: "0045:401.7"
    rule: "401.7"
    under: "Library"
    digest: "1ac0ef362b1e9eab"
    found: {edition: "2026-08-07", checksum: "0629d80befae12c4"}
  - citation: "spec:103.2b"
    rule: "103.2b"
    under: "Starting the Game"
    digest: "5157c6421fb6bb52"
    found: {edition: "2026-08-07", checksum: "12713b3a3b03cf8f"}
  - citation: "spec:103.8a"
    rule: "103.8a"
    under: "Starting the Game"
    digest: "91091ddbe3470009"
    found: {edition: "2026-08-07", checksum: "bc62f65efe66f530"}
  - citation: "spec:104.3a"
    rule: "104.3a"
    under: "Ending the Game"
    digest: "1a2ed99d5a8d823d"
    found: {edition: "2026-08-07", checksum: "b66fac4072056453"}
  - citation: "spec:105.1"
    rule: "105.1"
    under: "Colors"
    digest: "12ff33f3c2700f20"
    found: {edition: "2026-08-07", checksum: "5e3b85d4c6c08d45"}
  - citation: "spec:106.1b"
    rule: "106.1b"
    under: "Mana"
    digest: "099a640a40aa60d9"
    found: {edition: "2026-08-07", checksum: "03d0a6c710888e16"}
  - citation: "spec:106.4"
    rule: "106.4"
    under: "Mana"
    digest: "bbca12d36164c1a3"
    found: {edition: "2026-08-07", checksum: "07b5344f560178e7"}
  - citation: "spec:114.2"
    rule: "114.2"
    under: "Emblems"
    digest: "0f02b2326db91b40"
    found: {edition: "2026-08-07", checksum: "3534a5f724bd0d51"}
  - citation: "spec:121.1"
    rule: "121.1"
    under: "Drawing a Card"
    digest: "c9c335faa840e970"
    found: {edition: "2026-08-07", checksum: "530202b448f4fedd"}
  - citation: "spec:205.4d"
    rule: "205.4d"
    under: "Supertypes"
    digest: "166c47a010615ede"
    found: {edition: "2026-08-07", checksum: "c87c3dff403d54a2"}
  - citation: "spec:208.3"
    rule: "208.3"
    under: "Power/Toughness"
    digest: "be06239574b50f1e"
    found: {edition: "2026-08-07", checksum: "6c2a507c4190ece8"}
  - citation: "spec:306.4"
    rule: "306.4"
    under: "Planeswalkers"
    digest: "b317775a547632b6"
    found: {edition: "2026-08-07", checksum: "ae75af87096f1bd1"}
  - citation: "spec:400.1"
    rule: "400.1"
    under: "General"
    digest: "e2961293d7a0012c"
    found: {edition: "2026-08-07", checksum: "2af8ccf95692e0d1"}
  - citation: "spec:400.3"
    rule: "400.3"
    under: "General"
    digest: "3ac3821ec6932745"
    found: {edition: "2026-08-07", checksum: "7071ff3e9d6cf2af"}
  - citation: "spec:401.7"
    rule: "401.7"
    under: "Library"
    digest: "1ac0ef362b1e9eab"
    found: {edition: "2026-08-07", checksum: "6ff4cc0342b68e16"}
  - citation: "spec:405.2"
    rule: "405.2"
    under: "Stack"
    digest: "00fe50e98d58b840"
    found: {edition: "2026-08-07", checksum: "d09d4eca8b9b6c6b"}
  - citation: "spec:405.5"
    rule: "405.5"
    under: "Stack"
    digest: "39609981052a54ce"
    found: {edition: "2026-08-07", checksum: "c6dacba78d6ab09f"}
  - citation: "spec:502.3"
    rule: "502.3"
    under: "Untap Step"
    digest: "9ffd430e5687af10"
    found: {edition: "2026-08-07", checksum: "c950238070289fc5"}
  - citation: "spec:504.1"
    rule: "504.1"
    under: "Draw Step"
    digest: "7326a7a398d2820b"
    found: {edition: "2026-08-07", checksum: "e432f09448fd4d41"}
  - citation: "spec:510.2"
    rule: "510.2"
    under: "Combat Damage Step"
    digest: "076aaca8ac203499"
    found: {edition: "2026-08-07", checksum: "5c0ba271996f7327"}
  - citation: "spec:605.3b"
    rule: "605.3b"
    under: "Mana Abilities"
    digest: "ba936e9b91338fe2"
    found: {edition: "2026-08-07", checksum: "ad9f43a554ea4256"}
  - citation: "spec:701.17a"
    rule: "701.17a"
    under: "Mill"
    digest: "77acad551a7a25e1"
    found: {edition: "2026-08-07", checksum: "59e68e6c864c73e4"}
  - citation: "spec:701.26a"
    rule: "701.26a"
    under: "Tap and Untap"
    digest: "41ed9b9dbc1b8363"
    found: {edition: "2026-08-07", checksum: "80ee696d30e17f1e"}
  - citation: "spec:701.26b"
    rule: "701.26b"
    under: "Tap and Untap"
    digest: "709cf18c9c7276ba"
    found: {edition: "2026-08-07", checksum: "5e62a2ea458f9dd0"}
  - citation: "spec:704.5a"
    rule: "704.5a"
    under: "State-Based Actions"
    digest: "b2530f5a4404250a"
    found: {edition: "2026-08-07", checksum: "669829414294de1f"}
  - citation: "spec:704.5j"
    rule: "704.5j"
    under: "State-Based Actions"
    digest: "5d378b736b8bfb08"
    found: {edition: "2026-08-07", checksum: "8ad15922ceb72bcd"}
  - citation: "spec:709.4a"
    rule: "709.4a"
    under: "Split Cards"
    digest: "abedad1020f7409f"
    found: {edition: "2026-08-07", checksum: "ead55da2b5c822fc"}
  - citation: "spec:715.3d"
    rule: "715.3d"
    under: "Adventurer Cards"
    digest: "258778d4e7300378"
    found: {edition: "2026-08-07", checksum: "57fbaba1deb0cc39"}
  - citation: "spec:731.1"
    rule: "731.1"
    under: "Day and Night"
    digest: "fe6f274108b00fb5"
    found: {edition: "2026-08-07", checksum: "ab7775a3ba06bc40"}
