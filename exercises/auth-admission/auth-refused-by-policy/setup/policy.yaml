apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: house-rules-${{ namespace }}
spec:
  matchConstraints:
    resourceRules:
      - {apiGroups: [apps], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [deployments]}
  validations:
    - expression: >-
        has(object.metadata.labels) && 'budget' in object.metadata.labels &&
        object.metadata.labels['budget'] == namespaceObject.metadata.labels['budget']
      message: a Deployment must have the same budget label as its namespace
    - expression: >-
        object.spec.template.spec.containers.all(c, has(c.resources.limits) && 'memory' in c.resources.limits &&
        quantity(c.resources.limits['memory']).compareTo(quantity('${{ memory }}Mi')) <= 0)
      message: every container needs a memory limit within the allowance
    - expression: >-
        has(object.spec.template.spec.automountServiceAccountToken) &&
        object.spec.template.spec.automountServiceAccountToken == false
      message: pods must not be given API credentials
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: house-rules-${{ namespace }}
spec:
  policyName: house-rules-${{ namespace }}
  validationActions: [Deny]
  matchResources:
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: ${{ namespace }} }
