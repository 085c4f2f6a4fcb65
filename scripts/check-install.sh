#!/usr/bin/env bash
# Installs the package in an empty folder, with the machine's own Node, and uses its command and its library.
# Usage: check-install.sh [SOURCE]. The default is a fresh tarball; a git URL works too.
set -euo pipefail

project=$(cd "$(dirname "$0")/.." && pwd)
folder=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$folder"' EXIT

source=${1:-}
if [ -z "$source" ]; then
  (cd "$project" && npm pack --silent --pack-destination "$folder" >/dev/null)
  source=$(echo "$folder"/same-deal-*.tgz)
fi
cd "$folder"
echo '{}' >package.json
npm install --silent --no-audit --no-fund "$source"
command=$folder/node_modules/.bin/same-deal

expect() {
  grep -aqF -- "$1" <<<"$2" || { echo "Expected \"$1\" in: $2" >&2; exit 1; }
}

expect 'Q♦ J♥ 10♠' "$("$command" play RBR --seed hello)"

expect 'Usage: same-deal mark' "$("$command" help mark)"

expect '-: right' "$("$command" play RBR --seed hello | "$command" check)"

expect '"verdict":"right"' "$("$command" mark --json "$project/tests/fixtures/submissions/python-right")"

# Compile against the packed types as a strict project would. Each @ts-expect-error line must fail.
cat >use.mts <<'CODE'
import { BadInput, type Game, type OddsInput, odds, play } from 'same-deal';
const game: Game = play({ user: 'RBR', seed: 'hello' });
console.log(game.outcome, new BadInput('').name);
// @ts-expect-error
export const misspelt = () => play({ user: 'RBR', sead: 1 });
export const total = (input: OddsInput): number => odds(input).total;
// @ts-expect-error
export const sizedTotal = (): number => odds({ user: 'RBR', size: 104 }).total;
CODE
node "$project/node_modules/typescript/bin/tsc" --strict --module nodenext use.mts
expect 'draw BadInput' "$(node use.mjs)"

# The two bots of docs/bots.md, as its reader would run them. Node 20 needs TypeScript compiled.
block() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/!p}" "$project/docs/bots.md"; }
block python >bot.py
block ts >bot.mts
node "$project/node_modules/typescript/bin/tsc" --strict --module nodenext \
  --typeRoots "$project/node_modules/@types" --types node bot.mts
for bot in 'python3 bot.py' 'node bot.mjs'; do
  report=$("$command" match --run "$bot" --against easy --games 1000 --seed monday --timeout 60)
  expect '1,000 games against easy' "$report"
  expect 'it did better than luck' "$report"
done
block js >library.mjs
expect 'finished' "$(node library.mjs)"

mkfifo ready
"$command" serve --host 127.0.0.1 --port 0 --data-dir data >ready &
server=$!
read -r -t 60 greeting <ready
site=${greeting##* }
link=$(curl -fsS -o /dev/null -w '%{redirect_url}' -H 'Accept: text/html' -d user=RBR -d seed=hello "$site/api/play")

expect 'Pick your colours' "$(curl -fsS "$site/")"
expect 'User chose red black red.' "$(curl -fsS "$link")"
expect 'image/png' "$(curl -fsS -o /dev/null -w '%{content_type}' "$link.png")"
expect '"awaiting":"play"' "$(curl -fsS -d level=easy "$site/api/cheat/games")"
id=$(curl -fsS -d seed=hello -d level=hard "$site/api/cheat/games" | grep -oE '[0-9a-f]{32}' | sed -n 1p)
expect '"step":1' "$(curl -fsS -d 'step=0&type=play&rank=3&cards=3H' "$site/api/cheat/games/$id/moves")"
echo "The installed package plays and serves on Node $(node --version)."
