import { SystemRpc } from "@dsh-crew/rpc";
import { Doctor } from "@dsh-crew/services";

export const systemHandlers = SystemRpc.toLayer(
  Doctor.useSync((doctor) => SystemRpc.of({ "system.doctor": () => doctor.report })),
);
