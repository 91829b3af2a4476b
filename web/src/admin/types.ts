export interface RoomSummary {
  room_id: string;
  game_type: string;
  status: string;
  seq: number;
  node: string | null;
  restarts: number;
  last_fault: string | null;
  quarantined: boolean;
  created_at_ms: number;
  started_at_ms: number | null;
  finished_at_ms: number | null;
  title: string | null;
  code: string | null;
}
export type ListedRoom = RoomSummary & { awake: boolean };
export type RoomList = { rooms: ListedRoom[] };
export type LiveReport = {
  phase: string;
  turn: number;
  waiting_for: number[];
  seats: { seat: number; pseudo: string | null; connected: boolean }[];
  spectators: number;
  remaining_ms: number | null;
  clock_held: boolean;
};
export type RoomDetail = RoomSummary & {
  live: LiveReport | null;
  last_steps: { seq: number; at_ms: number; input: unknown }[];
};
export type NodeEntry = {
  name: string;
  this: boolean;
  alive: boolean;
  draining: boolean;
  rooms: number;
};
export type NodeList = { nodes: NodeEntry[] };
