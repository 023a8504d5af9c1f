- id: mtgr-check
  name: Check .mtgr records
  description: Finds problems in .mtgr records, and warns of broken rules for writers.
  entry: mtgr-conform check
  language: python
  files: (?i)\.mtgr$
  require_serial: true
