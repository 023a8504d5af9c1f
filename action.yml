name: mtgr-conformance
description: Runs the .mtgr conformance suite against a parser, and posts the summary.

inputs:
  command:
    description: The command that starts the adapter. Quotes group words, and nothing is expanded.
    required: true
  require:
    description: The operations that the adapter must declare, with commas between them.
    default: parse
  known-failures:
    description: A list of the failures that do not fail the job.
    default: ""
  options:
    description: More options for `mtgr-conform run`, such as `--junit report.xml`. Written as `command` is.
    default: ""
  working-directory:
    description: The folder to run in, to which the other inputs' paths are relative.
    default: "."

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.11 - 3.14"
        update-environment: false # The adapter keeps the job's own Python.
    - shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        PIPX_DEFAULT_BACKEND: pip # With uv as its backend, pipx would run a Python adapter on the suite's interpreter.
        # The inputs are passed as variables, because text written into the script would be run as code.
        MTGR_PYTHON: ${{ steps.python.outputs.python-path }}
        MTGR_COMMAND: ${{ inputs.command }}
        MTGR_REQUIRE: ${{ inputs.require }}
        MTGR_KNOWN_FAILURES: ${{ inputs.known-failures }}
        MTGR_OPTIONS: ${{ inputs.options }}
      run: |
        "$MTGR_PYTHON" -I - <<'PYTHON'
        import shlex, subprocess, sys
        from os import environ as env

        def words(name):
            try:
                return shlex.split(env[f"MTGR_{name.upper()}"])
            except ValueError as error:
                print(f"The input `{name}` cannot be split into words: {error}", file=sys.stderr)
                sys.exit(2)

        pipx = ["pipx", "run", "--no-cache", "--python", sys.executable, "--spec", env["GITHUB_ACTION_PATH"]]
        run = ["mtgr-conform", "run", "--require", env["MTGR_REQUIRE"], "--markdown", env["GITHUB_STEP_SUMMARY"]]
        if env["MTGR_KNOWN_FAILURES"]:
            run += ["--known-failures", env["MTGR_KNOWN_FAILURES"]]
        sys.exit(subprocess.call([*pipx, *run, *words("options"), "--", *words("command")]))
        PYTHON
