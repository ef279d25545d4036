"""Invented traces, written by MLflow's own SDK. It prints their ids as JSON."""

import json
import sys

import mlflow
from mlflow.entities import TraceInfo, TraceLocation, TraceState
from mlflow.tracing.client import TracingClient

experiment = mlflow.set_experiment("sdk").experiment_id

with open(sys.argv[1], encoding="utf-8") as lines, mlflow.start_span("Handle claim") as root:
    for event in map(json.loads, lines):
        with mlflow.start_span(event.pop("name")) as span:
            del event["task_id"], event["timestamp"]
            span.set_attributes({f"inquest.{key}": value for key, value in event.items() if value is not None})
mlflow.log_feedback(trace_id=root.trace_id, name="fair", value=False)

# Older SDKs upload a trace's spans to the artifact store, after registering the trace.
client = TracingClient()
data = mlflow.get_trace(root.trace_id).data
ids = {"claim": root.trace_id, "uploaded": "tr-" + "1" * 32, "never_uploaded": "tr-" + "2" * 32}
for name in ["uploaded", "never_uploaded"]:
    location = TraceLocation.from_experiment_id(experiment)
    info = client.start_trace(TraceInfo(ids[name], location, root.start_time_ns // 10**6, TraceState.OK))
    if name == "uploaded":
        client._upload_trace_data(info, data)
print(json.dumps(ids))
