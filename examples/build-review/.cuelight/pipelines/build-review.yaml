# cuelight task new "Add a FAQ page" --pipeline build-review
name: build-review
stages:
  # When a stage in the group rejects the work, the group starts again,
  # and the builder is given the reasons.
  - group: implement
    max_iterations: 3
    stages:
      - name: build
        agent: claude           # in a pane that you can watch; `mode: headless` for none
        prompt: "{{ input }}"

      - name: test
        run: make test
        on_failure: reject      # send the output to the builder, and do not fail the run

      - name: review
        agent: claude
        permission_mode: plan   # it may read, and not edit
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
