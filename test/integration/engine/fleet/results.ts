export const AIRLINE = ['Book a flight to Oslo.', 'Cancel the trip.', 'Add a bag to the flight.'];
export const RETAIL = ['Return the lamp.', 'Change my address.', 'Order a T-shirt.'];

/** An invented tau-bench file: each item passes its first trial and fails its second. */
export function results(instructions, prompt?) {
  return instructions.flatMap((instruction, task_id) =>
    [0, 1].map((trial) => ({
      task_id,
      trial,
      reward: 1 - trial,
      info: { task: { instruction, actions: [] } },
      traj: [
        ...(prompt ? [{ role: 'system', content: prompt }] : []),
        { role: 'user', content: instruction },
        { role: 'assistant', content: trial ? 'I cannot.' : 'Here you are.' },
      ],
    })),
  );
}
