// A Socket.IO socket that is good for one connection, since `Connection` does the reconnecting.

import { io, type Socket, WebSocket as StockTransport, XHR } from "socket.io-client";

/** The stock transport also writes to a socket that is closing, which browsers log as an error. */
class WebSocketTransport extends StockTransport {
  override doWrite(...packet: Parameters<StockTransport["doWrite"]>): void {
    if (this.ws?.readyState === WebSocket.OPEN) super.doWrite(...packet);
  }
}

let webSocketsWork = false;

/**
 * Polling is only for a network that lets no WebSocket through. Beginning with it would need
 * sticky routing, and a socket that is given up in mid-upgrade goes on talking to a closed session.
 */
export function openSocketIo(token: string | undefined, dropped: (code?: number) => void): Socket {
  const socket = io({
    auth: { token },
    query: { compact: true },
    forceNew: true,
    reconnection: false,
    transports: webSocketsWork ? [WebSocketTransport] : [WebSocketTransport, XHR],
    tryAllTransports: true,
  });
  socket.on("connect", () => {
    webSocketsWork ||= socket.io.engine.transport.name === "websocket";
  });
  socket.on("connect_error", () => dropped());
  socket.on("disconnect", (_, details) => {
    const cause = details && "context" in details ? details.context : undefined;
    dropped(cause instanceof CloseEvent ? cause.code : undefined);
  });
  return socket;
}
