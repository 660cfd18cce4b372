# After a merge: regrade, run on held-out seeds where keys are set, and publish the site.
# The levels live on the branch `verification`, which only the job `record` writes.
name: Publish the leaderboard

on:
  push:
    branches: [main]
    paths: ["shared/submissions/**", "leaderboard/**"]
  workflow_dispatch:

permissions:
  contents: read

concurrency: publish

jobs:
  # Submitted work runs here, so this job has no secret.
  regrade:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - name: Fetch the records
        run: |
          mkdir "$RUNNER_TEMP/records"
          branch=$(git ls-remote --heads origin verification)
          if [ -n "$branch" ]; then
            git fetch --depth 1 origin verification
            git archive FETCH_HEAD | tar -x -C "$RUNNER_TEMP/records"
          fi
          echo "Written by the publishing workflow alone." > "$RUNNER_TEMP/records/README.md"
      - uses: ./.github/actions/install
      - name: Regrade. A submission that fails stays self-reported
        run: python -m runner.verify shared/submissions --records "$RUNNER_TEMP/records"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: records
          path: ${{ runner.temp }}/records
          if-no-files-found: error

  held-out:
    needs: regrade
    if: ${{ !cancelled() && vars.HELD_OUT_BUDGET_USD != '' }}
    runs-on: ${{ vars.HELD_OUT_RUNNER || 'ubuntu-latest' }}
    environment: held-out
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/install
      - uses: actions/download-artifact@v8
        with:
          name: records
          path: ${{ runner.temp }}/records
      - name: Run the submitted models on secret seeds. The run folders are never uploaded
        run: >-
          python -m runner.verify shared/submissions --records "$RUNNER_TEMP/records"
          --held-out --budget-usd "$BUDGET_USD" --output-dir "$HOME/coordbench-held-out"
        env:
          BUDGET_USD: ${{ vars.HELD_OUT_BUDGET_USD }}
          COORDBENCH_HOLDOUT_SECRET: ${{ secrets.COORDBENCH_HOLDOUT_SECRET }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          OPENROUTER_API_KEY: ${{ secrets.OPENROUTER_API_KEY }}
          XAI_API_KEY: ${{ secrets.XAI_API_KEY }}
      - if: ${{ always() }}
        uses: actions/upload-artifact@v7
        with:
          name: records
          path: ${{ runner.temp }}/records
          overwrite: true

  record:
    needs: [regrade, held-out]
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: records
          path: ${{ runner.temp }}/records
      - name: Commit the records to their branch
        run: |
          if git fetch --depth 1 origin verification; then
            git switch --detach FETCH_HEAD
          else
            git switch --orphan verification
          fi
          cp "$RUNNER_TEMP"/records/* .
          git add .
          if ! git diff --cached --quiet; then
            git -c user.name="github-actions[bot]" \
              -c user.email="github-actions[bot]@users.noreply.github.com" \
              commit -m "Record the verifications of $GITHUB_SHA"
            git push origin HEAD:refs/heads/verification
          fi

  publish:
    needs: record
    if: ${{ !cancelled() && needs.record.result == 'success' }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/install
      - uses: actions/download-artifact@v8
        with:
          name: records
          path: ${{ runner.temp }}/records
      - run: >-
          python -m leaderboard build shared/submissions
          --records "$RUNNER_TEMP/records" --out "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site
      - id: deploy
        uses: actions/deploy-pages@v5
