// A proxy that gives the mock cluster what it lacks: TLS, a login, and a way to go away and come back.
import { createHash, createHmac, pbkdf2Sync } from "node:crypto";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { createServer as createTlsServer } from "node:tls";
import { onTestFinished } from "vitest";

const [SASL_HANDSHAKE, API_VERSIONS, SASL_AUTHENTICATE] = [17, 18, 36];
const SASL_AUTHENTICATION_FAILED = 58;

const int = (bytes, value) => Buffer.from(value.toString(16).padStart(2 * bytes, "0"), "hex");
const sized = (bytes, ...parts) => Buffer.concat([int(bytes, Buffer.concat(parts).length), ...parts]);

function onFrames(socket, take) {
  let held = Buffer.alloc(0);
  socket.on("data", (bytes) => {
    held = Buffer.concat([held, bytes]);
    while (held.length >= 4 && held.length >= 4 + held.readInt32BE()) {
      const end = 4 + held.readInt32BE();
      take(held.subarray(4, end));
      held = held.subarray(end);
    }
  });
}

/** The server's side of a login, which throws on a wrong password. RFC 4616 has PLAIN, and RFC 5802 has SCRAM. */
function* login(mechanism, { user, password }) {
  const first = yield;
  if (mechanism === "PLAIN") return first === `\0${user}\0${password}` ? "" : undefined;
  const hash = mechanism.replace("SCRAM-SHA-", "sha");
  const hmac = (key, text) => createHmac(hash, key).update(text).digest();
  const challenge = `r=${first.split(",r=")[1]}server,s=${btoa("salt")},i=4096`;
  const [withoutProof, proof] = (yield challenge).split(",p=");
  const signed = `${first.slice(3)},${challenge},${withoutProof}`;
  const salted = pbkdf2Sync(password, "salt", 4096, hmac("", "").length, hash);
  const clientKey = hmac(salted, "Client Key");
  const signature = hmac(createHash(hash).update(clientKey).digest(), signed);
  if (!Buffer.from(proof, "base64").equals(clientKey.map((byte, i) => byte ^ signature[i]))) return undefined;
  return `v=${hmac(hmac(salted, "Server Key"), signed).toString("base64")}`;
}

/** Stands in front of a mock broker, and names itself wherever the broker gives its own address. */
export async function startGateway(brokerPort, { tls, account } = {}) {
  const sockets = new Set();
  const addressAt = (port) => Buffer.concat([Buffer.from("127.0.0.1"), int(4, port)]);
  function serve(client) {
    const broker = connect(brokerPort, "127.0.0.1");
    for (const socket of [client, broker]) {
      sockets.add(socket.setNoDelay().on("error", () => {}));
      socket.on("close", () => [client, broker].forEach((each) => each.destroy()));
    }
    let [steps, isIn, versionsId] = [undefined, !account, undefined];
    onFrames(client, (request) => {
      const [key, id] = [request.readInt16BE(), request.subarray(4, 8)];
      const body = request.subarray(10 + request.readInt16BE(8));
      if (key === API_VERSIONS) versionsId = id;
      if (isIn || key === API_VERSIONS) return broker.write(sized(4, request));
      if (key === SASL_HANDSHAKE) {
        (steps = login(body.subarray(2).toString(), account)).next();
        return client.write(sized(4, id, int(2, 0), int(4, 1), body));
      }
      if (key !== SASL_AUTHENTICATE) return client.end();
      const { value, done } = steps.next(body.subarray(4).toString());
      isIn = done && value !== undefined;
      const code = value === undefined ? SASL_AUTHENTICATION_FAILED : 0;
      // A careless broker, which quotes what it was sent.
      const message = code ? body.subarray(4) : Buffer.alloc(0);
      return client.write(sized(4, id, int(2, code), sized(2, message), sized(4, Buffer.from(value ?? ""))));
    });
    onFrames(broker, (response) => {
      if (account && versionsId?.equals(response.subarray(0, 4)) && response.readInt16BE(4) === 0) {
        const added = [SASL_HANDSHAKE, 0, 1, SASL_AUTHENTICATE, 0, 0].map((value) => int(2, value));
        const count = int(4, response.readInt32BE(6) + 2);
        return client.write(sized(4, response.subarray(0, 6), count, ...added, response.subarray(10)));
      }
      const at = response.indexOf(addressAt(brokerPort));
      if (at >= 0) addressAt(port).copy(response, at);
      return client.write(sized(4, response));
    });
  }
  const server = tls ? createTlsServer(tls, serve) : createServer(serve);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const stop = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(stop);
  return { port, stop, start: () => once(server.listen(port, "127.0.0.1"), "listening") };
}
