# What the mirror knows beyond `tags.yaml`.

registries: [docker.io, index.docker.io, registry-1.docker.io, registry.hub.docker.com, registry.k8s.io, k8s.gcr.io, gcr.io,
             mirror.gcr.io, us-docker.pkg.dev, quay.io, ghcr.io, public.ecr.aws, mcr.microsoft.com, docker.elastic.co,
             registry.access.redhat.com, registry.gitlab.com, lab.test]

# Other names of the same images. One that ends in a slash is a prefix. The first that fits is taken.
copies:
  index.docker.io/: docker.io/
  registry-1.docker.io/: docker.io/
  registry.hub.docker.com/: docker.io/
  mirror.gcr.io/: docker.io/
  docker.io/bitnamilegacy/: docker.io/bitnami/
  public.ecr.aws/docker/library/: docker.io/library/
  public.ecr.aws/bitnami/: docker.io/bitnami/
  public.ecr.aws/nginx/nginx: docker.io/library/nginx
  public.ecr.aws/nginx/nginx-unprivileged: docker.io/nginxinc/nginx-unprivileged
  public.ecr.aws/ubuntu/ubuntu: docker.io/library/ubuntu
  public.ecr.aws/debian/debian: docker.io/library/debian
  public.ecr.aws/amazonlinux/amazonlinux: docker.io/library/amazonlinux
  quay.io/nginx/nginx-unprivileged: docker.io/nginxinc/nginx-unprivileged
  quay.io/curl/curl: docker.io/curlimages/curl
  quay.io/libpod/alpine: docker.io/library/alpine
  quay.io/libpod/busybox: docker.io/library/busybox
  quay.io/prometheus/busybox: docker.io/library/busybox
  quay.io/podman/hello: docker.io/library/hello-world
  quay.io/quay/busybox: docker.io/library/busybox
  quay.io/fedora/fedora: docker.io/library/fedora
  ghcr.io/nginx/nginx-unprivileged: docker.io/nginxinc/nginx-unprivileged
  ghcr.io/nginxinc/nginx-unprivileged: docker.io/nginxinc/nginx-unprivileged
  ghcr.io/nicolaka/netshoot: docker.io/nicolaka/netshoot
  ghcr.io/traefik/whoami: docker.io/traefik/whoami
  k8s.gcr.io/: registry.k8s.io/
  gcr.io/google-containers/: registry.k8s.io/
  gcr.io/google_containers/: registry.k8s.io/
  gcr.io/google_samples/: gcr.io/google-samples/
  us-docker.pkg.dev/google-samples/containers/gke/: gcr.io/google-samples/

# Real repositories with no stand-in, and the nearest that there is.
lacking:
  docker.io/library/caddy: nginx
  docker.io/library/cassandra: postgres
  docker.io/library/couchdb: postgres
  docker.io/library/drupal: php:apache
  docker.io/library/elasticsearch: postgres
  docker.io/library/ghost: nginx
  docker.io/library/jetty: httpd
  docker.io/library/mongo: postgres
  docker.io/library/rabbitmq: redis
  docker.io/library/tomcat: httpd
  docker.io/library/traefik: haproxy
  docker.io/library/wordpress: php:apache
  docker.io/library/zookeeper: redis
  docker.io/bmuschko/nodejs-hello-world: hashicorp/http-echo
  docker.io/dgkanatsios/simpleapp: gcr.io/google-samples/hello-app:1.0
  docker.io/grafana/grafana: nginx
  docker.io/hazelcast/hazelcast: redis
  docker.io/kodekloud/webapp-color: lab.test/app:v1
  docker.io/luksa/kubia: gcr.io/google-samples/hello-app:1.0
  docker.io/prom/prometheus: lab.test/app:v1
  docker.io/valkey/valkey: redis
  gcr.io/google-samples/cassandra: postgres
  gcr.io/kuar-demo/kuard-amd64: lab.test/app:v1
  gcr.io/google-samples/xtrabackup: mysql
  registry.k8s.io/redis: redis

# The rest of Docker's official images. A name with no slash that is in no list is taken to be mistyped.
other_official_images: >
  adminer aerospike alt amazoncorretto api-firewall arangodb archlinux backdrop bonita buildpack-deps chronograf cirros
  clearlinux clefos clickhouse clojure composer consul convertigo couchbase crate dart docker eclipse-mosquitto eggdrop
  elixir emqx erlang express-gateway flink fluentd friendica gazebo gcc geonetwork gradle groovy haskell haxe hitch hylang
  ibm-semeru-runtimes ibmjava influxdb irssi java jenkins joomla jruby julia kapacitor kibana kong krakend lightstreamer
  liquibase logstash mageia matomo maven mediawiki mongo-express monica mono nats nats-streaming neo4j neurodebian nextcloud
  notary odoo open-liberty oraclelinux orientdb owncloud percona photon phpmyadmin plone postfixadmin pypy r-base
  rakudo-star redmine rethinkdb rocket.chat ros rust sapmachine satosa silverpeas sl solr sonarqube spark spiped storm
  swift swipl teamspeak telegraf tomee unit varnish vault websphere-liberty xwiki yourls znc
