// Times boardgame.io, with its store in memory, on a game that only counts moves, and prints the figures as JSON.
// The players are bare sockets in a process of their own, and each moves as soon as it is told of the last move.

const { fork } = require("node:child_process");
const { once } = require("node:events");

const MATCHES = 200;
const MOVES = 40;

async function serve() {
  const { Server } = require("boardgame.io/server");
  const count = ({ G }) => void G.count++;
  const game = { name: "count", setup: () => ({ count: 0 }), moves: { count }, turn: { maxMoves: 1 } };
  const { appServer } = await Server({ games: [game], origins: false }).run({ port: { host: "127.0.0.1", port: 0 } });
  process.send(appServer.address().port);
}

async function seat(port, match, player) {
  const socket = require("socket.io-client").io(`http://127.0.0.1:${port}/count`, {
    transports: ["websocket"],
    forceNew: true,
  });
  socket.emit("sync", match, player, undefined, 2);
  await once(socket, "sync");
  return socket;
}

async function play(match, sockets) {
  const waits = [];
  for (let move = 0; move < MOVES; move++) {
    const playerID = String(move % 2);
    const began = performance.now();
    const action = { type: "MAKE_MOVE", payload: { type: "count", args: [], playerID } };
    sockets[playerID].emit("update", action, move, match, playerID);
    await Promise.all(sockets.map((socket) => once(socket, "update")));
    waits.push(performance.now() - began);
  }
  return waits;
}

async function measure() {
  const server = fork(__filename, ["serve"], { env: { ...process.env, NODE_ENV: "production" }, stdio: ["ignore", "ignore", "inherit", "ipc"] });
  const [port] = await once(server, "message");
  const matches = [];
  for (let number = 0; number < MATCHES; number++) {
    const match = `match-${number}`;
    matches.push([match, [await seat(port, match, "0"), await seat(port, match, "1")]]);
  }
  const began = performance.now();
  const waits = (await Promise.all(matches.map((match) => play(...match)))).flat().sort((one, other) => one - other);
  const moves = (1000 * waits.length) / (performance.now() - began);
  console.log(JSON.stringify({ moves, p99: waits[Math.floor(0.99 * waits.length)] }));
  server.kill();
  process.exit();
}

process.argv[2] === "serve" ? serve() : measure();
