format: 1
position: 46
domain: deployment
exercises:
  - helm-install-with-values
  - helm-lost-values
  - helm-release-chores
requires: {addons: [charts]}
docs:
  Using Helm: https://helm.sh/docs/intro/using_helm/
  Values Files: https://helm.sh/docs/chart_template_guide/values_files/
  helm install: https://helm.sh/docs/helm/helm_install/
  helm upgrade: https://helm.sh/docs/helm/helm_upgrade/
  helm template: https://helm.sh/docs/helm/helm_template/
