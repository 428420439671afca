# cuelight task new "Add a FAQ page" --pipeline build-review
name: build-review
stages:
  # When a stage in the group rejects the work, the group starts again,
  # and the builder is given the reasons.
  - group: implement
    max_iterations: 3
    stages:
      - name: build
        agent: claude           # runs in a pane that you can watch; add `mode: headless` for no pane
        prompt: "{{ input }}"

      - name: test
        run: make test
        on_failure: reject      # if the tests fail, the builder gets their output and tries again

      - name: review
        agent: claude
        permission_mode: plan   # the reviewer may read files, but not edit them
        args: [--disallowedTools, ExitPlanMode]
        prompt: |
          Review the uncommitted changes in this folder, new files too, and edit nothing.
          They are meant to do this: {{ input }}
        contract:
          schema:               # the shape of the reviewer's report
            type: object
            required: [verdict]
            properties:
              verdict: {enum: [approved, rejected]}
          accept_if: output.verdict == "approved"
