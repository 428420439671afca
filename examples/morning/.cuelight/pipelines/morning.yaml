# cuelight routine add morning --cron "0 7 * * mon-fri" --pipeline morning --in-place --max-late 10h
name: morning
stages:
  - name: commits
    run: git log --all --since="3 days ago" --max-count=200 --shortstat --format="%h %an, %ar - %s"

  - name: digest
    agent: claude
    mode: headless
    timeout: 10m
    attempts: 4                 # a machine that has just woken may have no network yet
    backoff: 30s
    prompt: |
      Write a digest of these commits, in at most ten lines, for someone who is starting their day.
      Edit nothing. Your report is the digest, as one JSON string.

      {{ stages.commits.output or "There were none." }}
    contract:
      schema: {type: string}
