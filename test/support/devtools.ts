import { executeServerCommand } from '@web/test-runner-commands';
import type { Protocol } from 'puppeteer-core';

/** Sends a Chrome DevTools Protocol command several times, with no wait between. Chromium only. */
export function devToolsAtOnce<Result = unknown>(
  method: string,
  calls: object[],
): Promise<Result[]> {
  return executeServerCommand('devtools', { method, calls });
}

/** Sends a Chrome DevTools Protocol command to the test page. Chromium only. */
export async function devTools<Result = unknown>(
  method: string,
  params: object = {},
): Promise<Result> {
  const [result] = await devToolsAtOnce<Result>(method, [params]);
  return result;
}

/** A full collection, where `can.collectGarbage`. */
export async function collectGarbage(): Promise<void> {
  await devTools('HeapProfiler.collectGarbage');
}

export interface AccessibleNode {
  role: string;
  name: string;
  description: string;
  /** States such as `focused`, `pressed`, `disabled` and `live`. */
  properties: Record<string, unknown>;
  children: AccessibleNode[];
}

/** The page as a screen reader is given it, where `can.accessibilityTree`. */
export async function accessibilityTree(): Promise<AccessibleNode> {
  const { nodes } = await devTools<Protocol.Accessibility.GetFullAXTreeResponse>(
    'Accessibility.getFullAXTree',
  );
  const nodesById = new Map(nodes.map((node) => [node.nodeId, node]));

  const exposed = (node?: Protocol.Accessibility.AXNode): AccessibleNode[] => {
    if (!node || node.role?.value === 'InlineTextBox') return [];
    const children = (node.childIds ?? []).flatMap((id) => exposed(nodesById.get(id)));
    if (node.ignored) return children;
    const properties = (node.properties ?? []).map(({ name, value }) => [name, value.value]);
    return [
      {
        role: node.role?.value ?? '',
        name: node.name?.value ?? '',
        description: node.description?.value ?? '',
        properties: Object.fromEntries(properties),
        children,
      },
    ];
  };
  return exposed(nodes[0])[0];
}
