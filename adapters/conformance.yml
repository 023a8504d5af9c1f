# Certifies the parser, and posts the summary. It fails on each failure that known-failures.txt does not list.
name: conformance
on: [push, pull_request]
permissions:
  contents: read
jobs:
  conformance:
    runs-on: ubuntu-latest
    env:
      # The suite's git URL, and the commit to test against.
      SUITE: "git+REPOSITORY_URL@COMMIT"
      # With uv as its backend, pipx would run a Python adapter on the suite's interpreter.
      PIPX_DEFAULT_BACKEND: pip
    steps:
      - uses: actions/checkout@v5
      - name: Run the conformance suite
        working-directory: "."
        # Add each operation to --require as you declare it, so that losing one fails the job.
        run: >-
          pipx run --spec "$SUITE" mtgr-conform run --require parse
          --known-failures known-failures.txt --markdown "$GITHUB_STEP_SUMMARY"
          -- ADAPTER_COMMAND
