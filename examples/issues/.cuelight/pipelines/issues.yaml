# cuelight routine add issues --issues cuelight --pipeline issues
name: issues
limits:
  time: 2h                      # the limit for one issue, or for one round of fixes
stages:
  - group: implement
    max_iterations: 3
    stages:
      - name: build
        agent: claude
        mode: headless
        permission_mode: acceptEdits
        allow: ["Bash(make test *)"]   # keep this list short: other people write the issues
        attempts: 3
        backoff: 1m
        prompt: |
          {{ input }}

          Add a test that fails without your change, and leave your changes uncommitted.
          Your report becomes the pull request's text, so say what changed and why.

      - name: test
        run: make test
        timeout: 20m
        on_failure: reject      # if the tests fail, the builder gets their output and tries again

      - name: review
        agent: codex            # or claude, with `permission_mode: plan`
        mode: headless
        permission_mode: read-only
        attempts: 3
        backoff: 1m
        prompt: |
          Review the changes in this folder, new files too, and edit nothing. They will be published,
          so reject any that hold a secret or that the issue does not call for.

          {{ input }}
        contract:
          schema:
            type: object
            required: [verdict, summary]
            properties:
              verdict: {enum: [approved, rejected]}
              summary: {type: string, description: "What to look at closely"}
          accept_if: output.verdict == "approved"
