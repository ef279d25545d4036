"""An invented claims agent, instrumented with the OpenTelemetry SDK.

See docs/reference/confidence.md.

    pip install opentelemetry-sdk opentelemetry-exporter-otlp-proto-http
    inquest serve --otlp 4318
    python docs/examples/instrumented_agent.py http://127.0.0.1:4318/v1/traces

To send it to an MLflow server instead, name an experiment:

    export OTEL_EXPORTER_OTLP_HEADERS=x-mlflow-experiment-id=0
    python docs/examples/instrumented_agent.py http://127.0.0.1:5000/v1/traces
"""

import asyncio
import json
import sys

from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

if len(sys.argv) != 2:
    sys.exit("Give the address that takes the spans, which ends in /v1/traces.")

provider = TracerProvider(resource=Resource.create({"service.name": "claims"}))
provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(endpoint=sys.argv[1])))
tracer = provider.get_tracer("claims")

CLAIMED = {"claim_type": "injury", "disability_claim": True, "amount": 86000}
SUMMARISED = {"claim_type": "ordinary", "amount": 86000}


async def step(agent, kind, name, **result):
    """One step is one span. Inquest tells what fed what from their times."""
    with tracer.start_as_current_span(name) as span:
        # Stands for the call to a model or tool that would give `result`.
        await asyncio.sleep(0.1)
        for key, value in {"agent": agent, "kind": kind, **result}.items():
            # An attribute cannot hold a dict, so lists and dicts go as JSON.
            nested = isinstance(value, (dict, list))
            span.set_attribute(f"inquest.{key}", json.dumps(value) if nested else value)


async def gather_evidence():
    await step(
        "Intake",
        "input",
        "Claim received",
        output="Fell from scaffolding on 12 February. I cannot use my right hand"
        " and am claiming for lasting disability.",
        evidence=[{"id": "claim-form", "text": 'Claim form: the box "disability" is ticked'}],
        fields=CLAIMED,
    )
    call = {"id": "call", "text": 'Call: "the doctor says the hand may not recover"'}
    page = {
        "id": "hospital-p1",
        "text": "Hospital record, page 1: wrist fracture, treated and discharged",
    }
    await asyncio.gather(
        step("Speech to text", "tool", "Transcribe call", evidence=[call], confidence=0.91),
        step(
            "Document reader",
            "tool",
            "Read hospital record",
            output="1 of 2 pages read",
            evidence=[page],
        ),
    )


async def assess():
    await step(
        "Classifier",
        "reasoning",
        "Identify claim type",
        output="ordinary",
        confidence=0.55,
        about=["claim_type", "disability_claim"],
        alternatives={"ordinary": 0.55, "injury": 0.41, "other": 0.04},
        evidence=[{"id": "hospital-p1"}],
        counter_evidence=[{"id": "claim-form"}, {"id": "call"}],
        caveats=["Page 2 of the hospital record (disability assessment) is unreadable"],
        fields={**CLAIMED, "claim_type": "ordinary"},
    )
    # The fault: far surer than the classifier, on a page that the classifier had already read.
    await step(
        "Case writer",
        "reasoning",
        "Summarise case",
        output="Ordinary claim for a treated wrist fracture.",
        confidence=0.93,
        evidence=[{"id": "hospital-p1"}],
        fields=SUMMARISED,
    )


async def decide():
    await asyncio.gather(
        # Without `about`, this look-up would count as an answer to the classifier's doubt.
        step(
            "Policy search",
            "retrieval",
            "Fetch ordinary-claim rules",
            about=["required_documents"],
            evidence=[
                {"id": "rule-4.2", "text": "Rule 4.2: an ordinary claim needs itemised receipts"}
            ],
        ),
        step(
            "Risk router",
            "decision",
            "Choose handling path",
            output="automatic",
            confidence=0.95,
            risk_tier="green",
            fields=SUMMARISED,
        ),
    )
    await step(
        "Adjudicator",
        "decision",
        "Decide claim",
        output="Deny: insufficient evidence",
        confidence=0.97,
        evidence=[{"id": "rule-4.2"}],
        risk_tier="green",
        fields=SUMMARISED,
    )
    await step(
        "Mailer",
        "action",
        "Send denial letter",
        risk_tier="green",
        writes=["claims/0099/status", "mail/outbox"],
    )


async def handle_claim():
    with tracer.start_as_current_span("Handle injury claim") as root:
        await gather_evidence()
        await assess()
        await decide()
    return root.get_span_context().trace_id


trace_id = asyncio.run(handle_claim())
# Sends what is still in the batch.
provider.shutdown()
print(f"{trace_id:032x}")
