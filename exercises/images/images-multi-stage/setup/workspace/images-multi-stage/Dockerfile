FROM nginx:1.28
WORKDIR /build
COPY . .
RUN sh build.sh /usr/share/nginx/html
RUN rm -r /build/*
