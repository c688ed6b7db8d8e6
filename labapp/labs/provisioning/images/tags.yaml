# The names and tags that the mirror answers to. Any other tag is "not found", as it would be upstream.
#
# recipe:   what stands in for every tag, other than those that match a pattern under `except`.
# releases: a series and its last patch. "1.14: 2" gives 1.14, 1.14.0, 1.14.1 and 1.14.2. With `majors`, it gives 1 too.
# variants: each is a tag by itself, and a suffix of every release. A first series, or a first and a last, may follow it.

# Base systems

docker.io/library/busybox:
  recipe: busybox
  except: {'1\.2[4-8]\b.*': busybox-1.28}
  tags: latest stable stable-glibc stable-musl stable-uclibc
  majors: yes
  variants: [glibc, musl, uclibc]
  releases: {1.24: 2, 1.25: 1, 1.26: 2, 1.27: 2, 1.28: 4, 1.29: 3, 1.30: 1, 1.31: 1, 1.32: 1, 1.33: 1, 1.34: 1, 1.35: 0,
             1.36: 1, 1.37: 0}
registry.k8s.io/busybox: {recipe: busybox-1.28, tags: latest 1.24 1.27 1.27.2}
registry.k8s.io/e2e-test-images/busybox: {recipe: busybox, tags: 1.29-2 1.29-4 1.36.1-1}
docker.io/library/alpine:
  recipe: alpine
  tags: latest edge
  majors: yes
  releases: {3.6: 5, 3.7: 3, 3.8: 5, 3.9: 6, 3.10: 9, 3.11: 13, 3.12: 12, 3.13: 12, 3.14: 10, 3.15: 11, 3.16: 9, 3.17: 10,
             3.18: 12, 3.19: 9, 3.20: 8, 3.21: 5, 3.22: 2, 3.23: 0}
docker.io/library/debian:
  recipe: debian
  tags: latest stable stable-slim testing sid jessie stretch stretch-slim buster buster-slim bullseye bullseye-slim bookworm
    bookworm-slim trixie trixie-slim 9-slim 10-slim 11-slim 12-slim 13-slim
  releases: {9: 13, 10: 13, 11: 11, 12: 12, 13: 2}
docker.io/library/ubuntu:
  recipe: debian
  tags: latest rolling trusty xenial bionic focal jammy noble 14.04 16.04 18.04 20.04 22.04 23.04 23.10 24.04 24.10 25.04
    25.10 26.04
docker.io/library/centos: {recipe: debian-with-tools, tags: latest 6 7 8 centos7 centos8 7.9.2009}
docker.io/library/fedora: {recipe: debian-with-tools, tags: latest 35 36 37 38 39 40 41 42 43}
docker.io/library/rockylinux: {recipe: debian-with-tools, tags: 8 8-minimal 9 9-minimal}
docker.io/library/almalinux: {recipe: debian-with-tools, tags: latest 8 9 10}
docker.io/library/amazonlinux: {recipe: debian-with-tools, tags: latest 2 2023}
registry.access.redhat.com/ubi8/ubi: &ubi {recipe: debian-with-tools, tags: latest}
registry.access.redhat.com/ubi8/ubi-minimal: *ubi
registry.access.redhat.com/ubi9/ubi: *ubi
registry.access.redhat.com/ubi9/ubi-minimal: *ubi
docker.io/library/bash: {recipe: bash, tags: latest, majors: yes, releases: {4.4: 23, 5.0: 18, 5.1: 16, 5.2: 37, 5.3: 3}}
gcr.io/distroless/static: &distroless {recipe: distroless, except: {nonroot: distroless-nonroot}, tags: latest nonroot}
gcr.io/distroless/static-debian12: *distroless
gcr.io/distroless/base: *distroless
gcr.io/distroless/base-debian12: *distroless
docker.io/library/hello-world: {recipe: hello-world, tags: latest linux}
registry.k8s.io/pause: {recipe: pause, tags: latest 2.0 3.0 3.1 3.2 3.3 3.4.1 3.5 3.6 3.7 3.8 3.9 3.10 3.10.1}

# Languages

docker.io/library/python:
  recipe: python
  tags: latest
  majors: yes
  variants: [slim, alpine, buster 3.6 3.11, slim-buster 3.6 3.11, bullseye 3.6 3.13, slim-bullseye 3.6 3.13, bookworm 3.7,
             slim-bookworm 3.7, trixie 3.9, slim-trixie 3.9]
  releases: {3.6: 15, 3.7: 17, 3.8: 20, 3.9: 25, 3.10: 19, 3.11: 14, 3.12: 12, 3.13: 9, 3.14: 0}
docker.io/library/perl:
  recipe: perl
  tags: latest stable
  majors: yes
  variants: [slim, threaded, bullseye 5.30, slim-bullseye 5.30, bookworm 5.36, slim-bookworm 5.36]
  releases: {5.28: 3, 5.30: 3, 5.32: 1, 5.34: 3, 5.36: 3, 5.38: 5, 5.40: 3, 5.42: 0}
docker.io/library/node:
  recipe: node
  tags: latest lts lts-alpine lts-slim current current-alpine current-slim
  variants: [alpine, slim, buster 10 20, bullseye 12, bullseye-slim 12, bookworm 16, bookworm-slim 16]
  releases: {10: 24, 12: 22, 14: 21, 16: 20, 17: 9, 18: 20, 19: 9, 20: 19, 21: 7, 22: 21, 23: 11, 24: 11, 25: 1}
docker.io/library/php:
  recipe: php
  except: {.*apache.*: php-apache}
  tags: latest
  majors: yes
  variants: [cli, alpine, cli-alpine, apache]
  releases: {5.6: 40, 7.2: 34, 7.3: 33, 7.4: 33, 8.0: 30, 8.1: 33, 8.2: 29, 8.3: 27, 8.4: 14}
docker.io/library/ruby:
  recipe: ruby
  tags: latest
  majors: yes
  variants: [slim, alpine, bookworm 3.1]
  releases: {2.7: 8, 3.0: 7, 3.1: 7, 3.2: 9, 3.3: 10, 3.4: 7}
docker.io/library/golang:
  recipe: golang
  tags: latest
  majors: yes
  variants: [alpine, alpine3.14 1.15 1.17, bullseye 1.16 1.24, bookworm 1.19, trixie 1.24]
  releases: {1.15: 15, 1.16: 15, 1.17: 13, 1.18: 10, 1.19: 13, 1.20: 14, 1.21: 13, 1.22: 12, 1.23: 12, 1.24: 9, 1.25: 3}
docker.io/library/eclipse-temurin: {recipe: java, tags: 8-jre 11-jre 17-jre 21-jre 17-jre-alpine 21-jre-alpine 21-jre-jammy}
docker.io/library/openjdk: {recipe: java, tags: 8-jre 8-jre-alpine 8-jre-slim 11-jre 11-jre-slim}
docker.io/azul/zulu-openjdk: {recipe: java, tags: 17-jre 21-jre}

# Servers, databases and caches

docker.io/library/nginx:
  recipe: nginx
  tags: &nginx-tags latest stable mainline stable-alpine mainline-alpine stable-perl mainline-perl stable-alpine-slim
    mainline-alpine-slim stable-bookworm mainline-bookworm
  majors: yes
  variants: [alpine, perl, alpine-perl 1.12, alpine-slim 1.23, bullseye 1.23 1.25, bookworm 1.25 1.29, trixie 1.29, otel 1.26,
             alpine3.17 1.23 1.25, alpine3.18 1.25 1.25, alpine3.19 1.25 1.27, alpine3.20 1.26 1.27, alpine3.21 1.27 1.28,
             alpine3.22 1.29]
  releases: {1.7: 12, 1.8: 1, 1.9: 15, 1.10: 3, 1.11: 13, 1.12: 2, 1.13: 12, 1.14: 2, 1.15: 12, 1.16: 1, 1.17: 10, 1.18: 0,
             1.19: 10, 1.20: 2, 1.21: 6, 1.22: 1, 1.23: 4, 1.24: 0, 1.25: 5, 1.26: 3, 1.27: 5, 1.28: 0, 1.29: 3}
docker.io/nginxinc/nginx-unprivileged:
  recipe: nginx-unprivileged
  tags: *nginx-tags
  majors: yes
  variants: [alpine, alpine-slim 1.23, bookworm 1.25 1.29]
  releases: {1.18: 0, 1.19: 10, 1.20: 2, 1.21: 6, 1.22: 1, 1.23: 4, 1.24: 0, 1.25: 5, 1.26: 3, 1.27: 5, 1.28: 0, 1.29: 3}
docker.io/bitnami/nginx: {recipe: nginx-unprivileged, tags: latest}
registry.k8s.io/nginx-slim: {recipe: nginx, tags: 0.7 0.8 0.9 0.20 0.21 0.22 0.23 0.24 0.25 0.26 0.27}
docker.io/library/httpd:
  recipe: httpd
  tags: latest
  majors: yes
  variants: [alpine, bookworm, trixie]
  releases: {2.4: 65}
docker.io/library/haproxy:
  recipe: haproxy
  tags: latest lts lts-alpine
  variants: [alpine]
  releases: {2.4: 29, 2.6: 22, 2.8: 15, 3.0: 11, 3.1: 8, 3.2: 6}
docker.io/library/redis:
  recipe: redis
  tags: latest
  majors: yes
  variants: [alpine, bullseye 5.0 7.0, bookworm 6.0]
  releases: {3.2: 12, 4.0: 14, 5.0: 14, 6.0: 20, 6.2: 20, 7.0: 15, 7.2: 11, 7.4: 6, 8.0: 4, 8.2: 2}
docker.io/library/memcached:
  recipe: memcached
  tags: latest
  majors: yes
  variants: [alpine, bookworm 1.6]
  releases: {1.4: 39, 1.5: 22, 1.6: 39}
docker.io/library/postgres:
  recipe: postgres
  tags: latest 9 9.4 9.5 9.6 9.6-alpine
  variants: [alpine, bullseye 10 17, bookworm 11, trixie 13]
  releases: {10: 23, 11: 22, 12: 22, 13: 22, 14: 19, 15: 14, 16: 10, 17: 6, 18: 0}
docker.io/library/mysql:
  recipe: mysql
  tags: latest lts
  majors: yes
  variants: [debian 5.7 8.0, oracle 5.7]
  releases: {5.6: 51, 5.7: 44, 8.0: 44, 8.1: 0, 8.2: 0, 8.3: 0, 8.4: 7, 9.0: 1, 9.1: 0, 9.2: 0, 9.3: 0, 9.4: 0, 9.5: 0}
docker.io/library/mariadb:
  recipe: mariadb
  tags: latest lts
  majors: yes
  variants: [focal 10.3 10.6, jammy 10.11 11.2, noble 11.4]
  releases: {10.3: 39, 10.4: 34, 10.5: 29, 10.6: 23, 10.11: 14, 11.2: 6, 11.4: 8, 11.8: 3, 12.0: 2}
docker.io/library/registry: {recipe: registry, tags: latest 2 2.7 2.7.1 2.8 2.8.3 3 3.0.0}
registry.k8s.io/etcd: {recipe: etcd, tags: 3.4.13-0 3.5.0-0 3.5.1-0 3.5.6-0 3.5.9-0 3.5.12-0 3.5.16-0 3.5.21-0 3.6.4-0}

# Tools

docker.io/curlimages/curl:
  recipe: curl
  tags: latest 7.72.0 7.73.0 7.77.0 7.78.0 7.79.1 7.80.0 7.81.0 7.82.0 7.83.1 7.84.0 7.85.0 7.86.0 7.87.0 7.88.1 8.00.1 8.0.1
    8.1.2 8.2.1 8.3.0 8.4.0 8.5.0 8.6.0 8.7.1 8.8.0 8.9.1 8.10.1 8.11.0 8.11.1 8.12.1 8.13.0 8.14.1 8.15.0 8.16.0
docker.io/alpine/curl: {recipe: curl-as-root, tags: latest 3.14 8.1.2 8.5.0 8.9.1 8.12.1 8.14.1}
docker.io/appropriate/curl: {recipe: curl-as-root, tags: latest}
docker.io/yauritux/busybox-curl: {recipe: busybox-with-curl, tags: latest}
docker.io/radial/busyboxplus: {recipe: busybox-with-curl, tags: latest curl}
docker.io/alpine/git: {recipe: git, tags: latest}
docker.io/nicolaka/netshoot: {recipe: netshoot, tags: latest v0.8 v0.9 v0.10 v0.11 v0.12 v0.13 v0.14}
docker.io/wbitt/network-multitool: &multitool {recipe: multitool, tags: latest minimal extra alpine-minimal alpine-extra}
docker.io/praqma/network-multitool: *multitool
registry.k8s.io/e2e-test-images/jessie-dnsutils: {recipe: dnsutils, tags: 1.0 1.1 1.2 1.3 1.4 1.5 1.6 1.7}
gcr.io/kubernetes-e2e-test-images/dnsutils: {recipe: dnsutils, tags: 1.1 1.2 1.3}
docker.io/tutum/dnsutils: {recipe: dnsutils, tags: latest}
docker.io/bitnami/kubectl:
  recipe: kubectl
  tags: latest
  releases: {1.24: 17, 1.25: 16, 1.26: 15, 1.27: 16, 1.28: 15, 1.29: 14, 1.30: 7, 1.31: 6, 1.32: 4, 1.33: 4}
registry.k8s.io/kubectl: &kubectl
  recipe: kubectl
  tags: v1.28.0 v1.29.0 v1.30.0 v1.31.0 v1.32.0 v1.33.0 v1.34.0 v1.34.1 v1.34.2 v1.34.3 v1.35.0
docker.io/rancher/kubectl: *kubectl
docker.io/alpine/kubectl: {recipe: kubectl, tags: latest 1.33.4 1.34.0 1.34.1}
docker.io/alpine/k8s: {recipe: kubectl-with-shell, tags: 1.30.0 1.31.0 1.32.0 1.33.0 1.34.0 1.34.1}

# Echo and load servers

docker.io/hashicorp/http-echo:
  recipe: http-echo
  except: {0\.2\..*: http-echo-as-root}
  tags: latest 0.2.1 0.2.3 1.0 1.0.0
registry.k8s.io/echoserver: {recipe: echoserver, except: {'1\.[34]': echoserver-1.4}, tags: 1.3 1.4 1.8 1.9 1.10}
docker.io/kicbase/echo-server: {recipe: echo-server, tags: "1.0"}
docker.io/jmalloc/echo-server: {recipe: echo-server, tags: latest}
docker.io/traefik/whoami: {recipe: whoami, tags: latest, releases: {v1.8: 7, v1.9: 0, v1.10: 4, v1.11: 0}}
docker.io/containous/whoami: {recipe: whoami, tags: latest}
docker.io/nginxdemos/hello: {recipe: nginx-hello, tags: latest plain-text 0.2 0.3 0.4}
docker.io/polinux/stress: {recipe: stress, tags: latest 1.0.4}
docker.io/progrium/stress: {recipe: stress-directly, tags: latest}
docker.io/vish/stress: {recipe: vish-stress, tags: latest}
registry.k8s.io/hpa-example: {recipe: hpa-example, tags: latest}

# The samples of Kubernetes' docs

registry.k8s.io/e2e-test-images/agnhost:
  recipe: agnhost
  tags: 2.21 2.26 2.31 2.32 2.33 2.35 2.36 2.39 2.40 2.41 2.43 2.45 2.47 2.48 2.52 2.53 2.54 2.55 2.56 2.57 2.59
registry.k8s.io/serve_hostname: {recipe: serve-hostname, tags: latest 1.1 v1.4}
registry.k8s.io/test-webserver: {recipe: nginx, tags: latest}
registry.k8s.io/liveness: {recipe: liveness, tags: latest}
registry.k8s.io/goproxy: {recipe: goproxy, tags: "0.1"}
registry.k8s.io/fluentd-gcp: {recipe: log-agent, tags: "1.30"}
quay.io/fluentd_elasticsearch/fluentd: {recipe: log-agent, tags: v2.5.2 v5.0.1}
gcr.io/google-samples/hello-app: {recipe: hello-app-1, except: {2\.0: hello-app-2}, tags: 1.0 2.0}
gcr.io/google-samples/node-hello: {recipe: node-hello, tags: "1.0"}
gcr.io/google-samples/kubernetes-bootcamp: {recipe: bootcamp-1, tags: v1}
docker.io/jocatalin/kubernetes-bootcamp: {recipe: bootcamp-1, except: {v2: bootcamp-2}, tags: v1 v2}
gcr.io/google-samples/hello-go-gke: {recipe: hello-backend, tags: "1.0"}
gcr.io/google-samples/hello-frontend: {recipe: hello-frontend, tags: "1.0"}
gcr.io/google-samples/gb-frontend: {recipe: guestbook, tags: v3 v4 v5}
gcr.io/google-samples/gb-redis-follower: {recipe: redis-follower, tags: v2}

# .test is reserved, so no cluster can ever pull a stranger's image under this name.

lab.test/app:
  recipe: app-v1
  except: {v2: app-v2, v3: app-v3, v1-distroless: app-v1-distroless, v2-distroless: app-v2-distroless,
           v3-distroless: app-v3-distroless}
  tags: latest v1 v2 v3 v1-distroless v2-distroless v3-distroless
