"""The names that the LTI standards give to claims, scopes and roles."""

CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"
GRADES_CLAIM = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
ROSTER_CLAIM = "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"
TOOL_CONFIGURATION = "https://purl.imsglobal.org/spec/lti-tool-configuration"

SCORE_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
LINE_ITEM_SCOPES = (
    "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem.readonly",
    "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem",
)
ROSTER_SCOPE = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"

INSTRUCTOR, LEARNER = "Instructor", "Learner"
_IN_COURSE = "http://purl.imsglobal.org/vocab/lis/v2/membership"


def role_in_course(roles: object) -> str:
    """Instructor, Learner or nothing. Roles in the institution or the system say nothing about a course."""
    for role in (INSTRUCTOR, LEARNER):
        for each in roles if isinstance(roles, list) else ():
            if each in (role, f"{_IN_COURSE}#{role}") or str(each).startswith(f"{_IN_COURSE}/{role}#"):
                return role
    return ""
