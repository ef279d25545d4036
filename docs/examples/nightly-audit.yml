# A GitHub Actions workflow that audits the last day's traces. See docs/guides/audit-in-ci.md.
name: Audit the agent
on:
  schedule:
    - cron: '17 3 * * *'
  workflow_dispatch:

jobs:
  audit:
    runs-on: ubuntu-latest
    env:
      MLFLOW_TRACKING_URI: ${{ vars.MLFLOW_TRACKING_URI }}
      MLFLOW_TRACKING_TOKEN: ${{ secrets.MLFLOW_TRACKING_TOKEN }}
      EXPERIMENT: claims
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      # The file that `npm pack` writes in a checkout of Inquest.
      - run: npm install --global ./tools/inquest-0.1.0.tgz
      - name: Audit
        run: |
          inquest pull mlflow --project "$EXPERIMENT" --since 1d --db day.inquest --strict --json > pull.json
          # A day with no traces must not pass for a day with no faults.
          jq --exit-status '.tasks > 0' pull.json
          inquest report --db day.inquest --hotspots --out audit.html
          inquest audit --db day.inquest --fail-on laundering,unbacked-claim,check-failed --max-rate 5%
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: audit
          path: audit.html
