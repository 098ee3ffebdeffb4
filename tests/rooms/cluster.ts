// One cluster for the whole run. Each test makes its own database in it.

import type { TestProject } from "vitest/node";
import { Postgres } from "../../tools/harness/postgres";

declare module "vitest" {
  interface ProvidedContext {
    cluster: string;
  }
}

export default async function startCluster(project: TestProject) {
  const cluster = await Postgres.create(["max_connections = 200"]);
  project.provide("cluster", cluster.url);
  return () => cluster.remove();
}
