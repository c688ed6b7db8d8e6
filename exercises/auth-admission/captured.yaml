# Written by `labapp content capture`.
captured:
- command: |
    kubectl auth whoami | grep -v Extra
  output: |
    ATTRIBUTE                                           VALUE
    Username                                            learner
    Groups                                              [system:masters system:authenticated]
- command: |
    kubectl config view --raw > practice.kubeconfig
    kubectl --kubeconfig=practice.kubeconfig config set-context staging --cluster=lab --user=ci --namespace=shop
    kubectl --kubeconfig=practice.kubeconfig config get-contexts
  output: |
    Context "staging" created.
    CURRENT   NAME      CLUSTER   AUTHINFO   NAMESPACE
    *         lab       lab       learner    default
              staging   lab       ci         shop
- command: |
    kubectl get deployments --as=support
  output: |
    Error from server (Forbidden): deployments.apps is forbidden: User "support" cannot list resource "deployments" in API group "apps" in the namespace "default"
- command: |
    kubectl apply -f reader.yaml
    kubectl create rolebinding reader --role=reader --user=support
  output: |
    role.rbac.authorization.k8s.io/reader created
    rolebinding.rbac.authorization.k8s.io/reader created
- command: |
    kubectl get deployments --as=support
    kubectl auth can-i list pods --as=support
  output: |
    No resources found in default namespace.
    yes
- command: |
    kubectl auth can-i get pods --subresource=log --as=support
  output: |
    no
- command: |
    kubectl create role one-secret --verb=get --resource=secrets --resource-name=db --dry-run=client -o yaml
  output: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata:
      name: one-secret
    rules:
    - apiGroups:
      - ""
      resourceNames:
      - db
      resources:
      - secrets
      verbs:
      - get
- command: |
    kubectl apply -f policy.yaml
  output: |
    validatingadmissionpolicy.admissionregistration.k8s.io/needs-team created
    validatingadmissionpolicybinding.admissionregistration.k8s.io/needs-team created
- command: |
    kubectl create deployment web --image=nginx:1.27 --dry-run=server
  output: |
    error: failed to create deployment: deployments.apps "web" is forbidden: ValidatingAdmissionPolicy 'needs-team' with binding 'needs-team' denied request: a Deployment needs the label team
