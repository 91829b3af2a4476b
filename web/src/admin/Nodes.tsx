import type { NodeList, NodeReport } from "../../wire";
import { post, remove, useRequest } from "../lib/http";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Failure } from "./Failure";
import { type Operator, useWatched } from "./operator";
import { Status } from "./Status";
import { say } from "./text";

export function Nodes({ operator }: { operator: Operator }) {
  const { data, refusal } = useWatched<NodeList>(operator, "/admin/nodes");
  const request = useRequest();
  const nodes = data?.nodes ?? [];
  const setDraining = ({ name }: NodeReport, draining: boolean) =>
    request.run(async () => {
      const path = `/admin/drain?node=${encodeURIComponent(name)}`;
      await (draining ? post(path, {}, operator.token) : remove(path, operator.token));
      operator.changed();
    });
  const hasRelief = (node: NodeReport) =>
    nodes.some((other) => other !== node && other.alive && !other.draining);
  return (
    <section class="panel stack tight" aria-labelledby="nodes-title">
      <h2 id="nodes-title">{say("nodes")}</h2>
      <ul class="nodes">
        {nodes.map((node) => (
          <li key={node.name}>
            <div>
              <b>{node.name}</b>
              <p class="hint">
                {say("node.rooms", { count: node.rooms })}
                {node.this && nodes.length > 1 && ` · ${say("node.this")}`}
              </p>
            </div>
            <span role="status">
              <Status of={node.alive ? (node.draining ? "draining" : "serving") : "lost"} />
            </span>
            {node.alive && node.draining && (
              <Button onClick={() => setDraining(node, false)}>{say("node.resume")}</Button>
            )}
            {node.alive && !node.draining && (
              <Confirm
                tone="plain"
                label={say("node.drain")}
                question={say(hasRelief(node) ? "node.drain.question" : "node.drain.last", {
                  name: node.name,
                })}
                onConfirm={() => setDraining(node, true)}
              />
            )}
          </li>
        ))}
      </ul>
      <Failure refusal={request.refusal ?? refusal} />
    </section>
  );
}
