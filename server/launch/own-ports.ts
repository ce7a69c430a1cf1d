/**
 * Flags that give an editor free ports for its language server and debuggers. The default ports
 * would clash.
 */
export function ownPorts(): string[] {
  const listeners = [0, 1, 2].map(() =>
    Bun.listen({ hostname: "127.0.0.1", port: 0, socket: { data() {} } }),
  );
  const [lsp, dap, debug] = listeners.map(({ port }) => port);
  for (const listener of listeners) listener.stop(true);
  return ["--lsp-port", `${lsp}`, "--dap-port", `${dap}`, "--debug-server", `tcp://127.0.0.1:${debug}`];
}
