// What a server says of its API, and checks of real traffic against that.

import assert from "node:assert/strict";
import Ajv from "ajv/dist/2020.js";

export class Description {
  /** The operations, as "GET /path/{name}", that have answered with a success. */
  exercised = new Set();
  #ajv = new Ajv({ strict: false, validateFormats: false });

  static async of(server) {
    const documents = ["/openapi.json", "/messages.schema.json"].map((path) => server.get(path));
    return new Description(server, ...(await Promise.all(documents)));
  }

  constructor(server, openapi, messages) {
    Object.assign(this, { server, openapi, messages });
    this.#ajv.addSchema(openapi, "openapi").addSchema(messages, "messages");
  }

  get operations() {
    return Object.entries(this.openapi.paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
    );
  }

  isMessage(definition, message) {
    return this.#ajv.validate(`messages#/$defs/${definition}`, message);
  }

  checkMessage(definition, message) {
    const isValid = this.isMessage(definition, message);
    assert.ok(isValid, `Not a ${definition}: ${JSON.stringify(message)}`);
  }

  /**
   * Calls "GET /path/{name}", and checks the request and the answer against the document. `values`
   * are the parameters of the path and the query. A body that is text is sent as a file.
   */
  async call(name, values = {}, { body, token, accept = "*/*", status = 200 } = {}) {
    const [method, template] = name.split(" ");
    const at = ["paths", template, method.toLowerCase()];
    const operation = this.openapi.paths[template]?.[method.toLowerCase()];
    assert.ok(operation, `${name} is not described`);

    const path = template.replace(/{(\w+)}/g, (_, key) => encodeURIComponent(values[key]));
    const url = new URL(path, this.server.url);
    for (const [key, value] of Object.entries(values)) {
      const index = operation.parameters.findIndex((parameter) => parameter.name === key);
      assert.notEqual(index, -1, `${name} has no parameter ${key}`);
      this.#check([...at, "parameters", index], value);
      if (operation.parameters[index].in === "query") url.searchParams.set(key, value);
    }
    if (token) assert.notDeepEqual(operation.security, [], `${name} takes no token`);
    const isFile = typeof body === "string";
    if (body && status === 200) {
      const type = isFile ? "application/octet-stream" : "application/json";
      this.#check([...at, "requestBody", "content", type], body);
    }

    const response = await fetch(url, {
      method,
      redirect: "manual",
      headers: { accept, ...(token && { authorization: `Bearer ${token}` }) },
      body: isFile ? body : JSON.stringify(body),
    });
    const text = await response.text();
    assert.equal(response.status, status, `${name}: ${text}`);
    if (status < 400) this.exercised.add(name);
    const described = status < 400 ? status : "default";
    assert.ok(operation.responses[described], `${name} does not answer ${status}`);
    if (text === "" || status === 302) return response;

    const [type] = response.headers.get("content-type").split(";");
    const answer = type === "application/json" ? JSON.parse(text) : text;
    const listed = operation.responses[described].content?.["*/*"] ? "*/*" : type;
    this.#check([...at, "responses", described, "content", listed], answer);
    return answer;
  }

  #check(place, value) {
    const escaped = place.map((key) => encodeURIComponent(`${key}`.replaceAll("/", "~1")));
    const validate = this.#ajv.getSchema(`openapi#/${escaped.join("/")}/schema`);
    assert.ok(validate, `Nothing is described at ${place.join(" ")}`);
    assert.ok(validate(value), `${place.join(" ")}: ${this.#ajv.errorsText(validate.errors)}`);
  }
}
