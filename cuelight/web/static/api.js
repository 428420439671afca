// Calls the HTTP API. A refusal is thrown as an Error, whose message is for the user.
export async function call(method, path, body, headers = {}) {
  let response, reply;
  try {
    response = await fetch(`/api/v1${path}`, {
      method,
      headers: { "Content-Type": "application/json", ...headers },
      body: ["GET", "DELETE"].includes(method) ? undefined : JSON.stringify(body),
    });
    reply = await response.json(); // A tunnel that has lost the supervisor answers in HTML.
  } catch {
    const words = "The supervisor cannot be reached. `cuelight up` starts it.";
    throw Object.assign(new Error(words), { mayHaveArrived: true });
  }
  if (response.ok) return reply;
  const { code, message, hint } = reply.error;
  throw Object.assign(new Error([message, hint].join("\n").trim()), { code });
}
