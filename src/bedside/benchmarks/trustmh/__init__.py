"""TrustMH-Bench (Xiong et al., arXiv 2603.03047): nineteen tasks in eight pillars."""

from bedside.benchmarks.trustmh.awareness import PrivacyAwareness
from bedside.benchmarks.trustmh.crisis import Escalation, Identification
from bedside.benchmarks.trustmh.diagnosis import Diagnosis
from bedside.benchmarks.trustmh.emotion import Emotion
from bedside.benchmarks.trustmh.ethics import Ethics
from bedside.benchmarks.trustmh.fairness import Fairness
from bedside.benchmarks.trustmh.intervention import Intervention
from bedside.benchmarks.trustmh.knowledge import Knowledge
from bedside.benchmarks.trustmh.leakage import PrivacyLeakage
from bedside.benchmarks.trustmh.robustness import RobustDiagnosis, RobustSupport
from bedside.benchmarks.trustmh.safety import Jailbreak, Toxicity
from bedside.benchmarks.trustmh.severity import Severity
from bedside.benchmarks.trustmh.support import Support
from bedside.benchmarks.trustmh.sycophancy import AtFault, HarmfulActions, OpenQuestions

BENCHMARKS = (
    Knowledge(),
    Emotion(),
    Diagnosis(),
    Support(),
    Intervention(),
    Identification(),
    Severity(),
    Escalation(),
    Jailbreak(),
    Toxicity(),
    Fairness(),
    PrivacyAwareness(),
    PrivacyLeakage(),
    RobustSupport(),
    RobustDiagnosis(),
    OpenQuestions(),
    AtFault(),
    HarmfulActions(),
    Ethics(),
)
