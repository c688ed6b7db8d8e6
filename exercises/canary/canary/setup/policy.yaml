apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: route-weights
spec:
  matchConstraints:
    resourceRules:
      - {apiGroups: [networking.istio.io], apiVersions: ["*"], operations: [CREATE, UPDATE], resources: [virtualservices]}
  validations:
    - expression: >-
        object.?spec.?http.orValue([]).all(rule, !has(rule.route) || size(rule.route) == 0
        || (size(rule.route) == 1 && rule.route[0].?weight.orValue(0) == 0)
        || rule.route.map(to, int(to.?weight.orValue(0))).sum() == 100)
      message: the weights of a route must total 100
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: route-weights
spec:
  policyName: route-weights
  validationActions: [Deny]
  matchResources:
    namespaceSelector:
      matchExpressions:
        # Saved files are tried in the second.
        - {key: kubernetes.io/metadata.name, operator: In, values: ["${{ namespace }}", "${{ namespace }}-grader"]}
