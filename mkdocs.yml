# `make site` builds the manual into build/site. Paths in `nav` are from the repository's root,
# since docgen/site_hook.py lays the site out as the repository is.
site_name: Cuelight
site_description: A local supervisor for coding agents
site_dir: build/site
use_directory_urls: false
hooks: [docgen/site_hook.py]
watch: [README.md, CHANGELOG.md, CONTRIBUTING.md, examples]

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  custom_dir: docgen/theme
  font: false  # The theme's fonts come from another host.
  features: [navigation.sections, navigation.footer, search.highlight, content.code.copy]
  palette:
    - {media: "(prefers-color-scheme: light)", scheme: default}
    - {media: "(prefers-color-scheme: dark)", scheme: slate}
extra_css: [site.css]
extra_javascript: [search.js]

plugins:
  - search:
      separator: '[\s\-.,:;!?=()\[\]"`/]+'

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc:
      permalink: true
      slugify: !!python/object/apply:pymdownx.slugs.slugify {kwds: {case: lower}}  # As a forge does.

nav:
  - Home: README.md
  - Tutorial: docs/tutorial.md
  - Guides:
      - Whole jobs:
          - Build and review: examples/build-review/README.md
          - Tasks overnight: examples/overnight/README.md
          - A lead agent: examples/lead/README.md
          - From issue to pull request: examples/issues/README.md
          - A morning routine: examples/morning/README.md
      - Give it work:
          - docs/setup.md
          - docs/tasks.md
          - docs/batches.md
          - docs/worktrees.md
          - docs/issues.md
          - docs/routines.md
          - docs/webhooks.md
      - Answer:
          - docs/questions.md
          - docs/web.md
          - docs/away.md
      - Review:
          - docs/review.md
          - docs/transcripts.md
          - docs/costs.md
      - Land:
          - docs/landing.md
          - docs/forges.md
          - docs/forge-setup.md
      - Work beside agents:
          - docs/lead-agents.md
          - docs/sessions.md
          - docs/messages.md
          - docs/compaction.md
      - Go further:
          - docs/writing-pipelines.md
          - docs/loops.md
          - docs/child-runs.md
          - docs/workflows.md
          - docs/tools.md
          - docs/pools.md
          - docs/studio.md
      - Fix a problem:
          - docs/troubleshooting.md
          - docs/recovery.md
          - docs/backups.md
  - Reference:
      - docs/cli.md
      - docs/commands.md
      - docs/config.md
      - docs/pipelines.md
      - docs/pipeline-keys.md
      - docs/agents.md
      - docs/embedding.md
      - docs/api.md
      - docs/http-api.md
      - docs/limits.md
      - docs/platforms.md
      - docs/performance.md
      - docs/glossary.md
  - Project:
      - CHANGELOG.md
      - CONTRIBUTING.md
      - docs/architecture.md
