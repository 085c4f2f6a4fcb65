# Plays a bot's `move` over the API, on one kept-alive connection.
# Usage: http-bot.py BOT_FILE HOST:PORT LEVEL GAMES, with no input, so that the bot's own loop ends.
import http.client, json, runpy, sys

file, host, level, games = sys.argv[1:]
move = runpy.run_path(file)["move"]
connection = http.client.HTTPConnection(host)

def post(path, fields):
    connection.request("POST", path, json.dumps(fields).encode())
    return json.load(connection.getresponse())

for game in range(int(games)):
    view = post("/api/cheat/games", {"level": level, "seed": f"bench-{game}", "ends": "first-out"})
    while view["awaiting"]:
        view = post(f"/api/cheat/games/{view['id']}/moves", {**move(view), "step": view["step"]})
