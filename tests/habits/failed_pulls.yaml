a tag that never existed is not found:
  ci: true
  run: pull_error nginx:1.161
  gives: 'nginx:1.161: not found$'
a mistyped official name is not found:
  run: pull_error ngnix:1-alpine
  gives: 'ngnix:1-alpine: not found$'
the tutorial's missing version is not found:
  run: pull_error gcr.io/google-samples/kubernetes-bootcamp:v10
  gives: 'v10: not found$'
a registry that does not exist cannot be looked up:
  run: pull_error registry.example.invalid/app:1
  gives: lookup registry.example.invalid
a real image that the lab lacks is named as such:
  ci: true
  run: pull_error mongo:7
  gives: 'mongo:7 is a real image.*nearest image here is postgres\. .*LABAPP_PULL_THROUGH=docker.io'
podman says the same of each:
  ci: true
  run: podman pull tomcat:10; podman pull nginx:1.91
  gives: 'tomcat:10 is a real image.*nearest image here is httpd.*nginx:1.91.*manifest unknown'
