#!/usr/bin/env bash
# Builds the wheel, installs it outside the checkout, and uses the command as a new user would.
set -euo pipefail
checkout=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$PYTHON" -m pip wheel --quiet --no-deps --wheel-dir "$work" .
"$PYTHON" -m venv "$work/env"
"$work/env/bin/pip" install --quiet --constraint constraints.txt "$work"/co2cast-*.whl

bundled=$(echo "$work"/env/lib/python*/site-packages/co2cast/_bundled)
for file in $(git -C "$checkout" ls-files resources); do
    test -f "$bundled/$file" || { echo "The wheel lacks $file: add it in pyproject.toml."; exit 1; }
done

cd "$work"
PATH="$work/env/bin:$PATH"
co2cast --version
co2cast init "my project"
cd "my project"
co2cast check sample_data.csv
co2cast run --dry-run >printed 2>&1 || { cat printed; exit 1; }
co2cast demo --config 'models=[ridge]' 'countries=[Aldoria]' >printed 2>&1 || { cat printed; exit 1; }
grep "The report: .*index.html" printed
test -s demo/results/report/countries/XAL.html
