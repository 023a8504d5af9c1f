from mtgr_conformance.cases.golden import normalize as normalize
