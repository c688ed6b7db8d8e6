# Written by `labapp content capture`.
captured:
- command: |
    helm repo add lab http://charts.lab.test
    helm search repo lab/site --versions
  output: |
    "lab" has been added to your repositories
    NAME    	CHART VERSION	APP VERSION	DESCRIPTION
    lab/site	0.2.0        	1.28       	One page, served by nginx
    lab/site	0.1.0        	1.27       	One page, served by nginx
- command: |
    helm show values lab/site --version 0.1.0
  output: |
    replicaCount: 1

    image:
      # Of nginx. By default, the chart's appVersion.
      tag: ""

    page:
      title: Welcome
      text: This page comes from the chart's default values.

    service:
      port: 80
- command: |
    helm install news lab/site --version 0.1.0 -f news.yaml --set page.text=Hello --wait
  output: |
    NAME: news
    LAST DEPLOYED: Thu Dec 31 08:05:18 2026
    NAMESPACE: default
    STATUS: deployed
    REVISION: 1
    TEST SUITE: None
- command: |
    kubectl get deployment/news service/news
  output: |
    NAME                   READY   UP-TO-DATE   AVAILABLE   AGE
    deployment.apps/news   1/1     1            1           4s

    NAME           TYPE        CLUSTER-IP    EXTERNAL-IP   PORT(S)    AGE
    service/news   ClusterIP   10.96.64.87   <none>        8000/TCP   4s
- command: |
    helm list
    helm get values news
  output: |
    NAME	NAMESPACE	REVISION	UPDATED                               	STATUS  	CHART     	APP VERSION
    news	default  	1       	2026-12-31 08:05:18.03465889 +0000 UTC	deployed	site-0.1.0	1.27
    USER-SUPPLIED VALUES:
    page:
      text: Hello
      title: News
    service:
      port: 8000
- command: |
    helm upgrade news lab/site --version 0.2.0 --set page.text=Goodbye | grep -e STATUS -e REVISION
    helm get values news
  output: |
    STATUS: deployed
    REVISION: 2
    USER-SUPPLIED VALUES:
    page:
      text: Goodbye
- command: |
    helm get values news --revision 1 -o yaml
  output: |
    page:
      text: Hello
      title: News
    service:
      port: 8000
- command: |
    helm rollback news 1
    helm history news
  output: |
    Rollback was a success! Happy Helming!
    REVISION	UPDATED                 	STATUS    	CHART     	APP VERSION	DESCRIPTION
    1       	Thu Dec 31 08:05:18 2026	superseded	site-0.1.0	1.27       	Install complete
    2       	Thu Dec 31 08:05:23 2026	superseded	site-0.2.0	1.28       	Upgrade complete
    3       	Thu Dec 31 08:05:31 2026	deployed  	site-0.1.0	1.27       	Rollback to 1
- command: |
    kubectl get secrets -l owner=helm
  output: |
    NAME                         TYPE                 DATA   AGE
    sh.helm.release.v1.news.v1   helm.sh/release.v1   1      17s
    sh.helm.release.v1.news.v2   helm.sh/release.v1   1      7s
    sh.helm.release.v1.news.v3   helm.sh/release.v1   1      4s
- command: |
    helm template preview lab/site --version 0.2.0 -f news.yaml > preview.yaml
    grep -e ^kind -e port: preview.yaml
  output: |
    kind: ConfigMap
    kind: Service
        - {name: http, port: 8000, targetPort: http}
    kind: Deployment
- command: |
    helm uninstall news
  output: |
    release "news" uninstalled
