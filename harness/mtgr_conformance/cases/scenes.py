from mtgr_conformance.cases.records import SCENES_FILE as SCENES_FILE
from mtgr_conformance.cases.records import Scene as Scene
