# A private RabbitMQ that shares nothing with the system's. Sourced by tanks-host, and by the tests
# and the benchmark.
# shellcheck shell=bash

# free_ports ADDRESS PORT... prints each port, or a free one in its place if it is taken or 0.
free_ports() {
  erl -noshell -eval '
    [Host | Wishes] = init:get_plain_arguments(),
    {ok, Address} = inet:parse_address(Host),
    Take = fun(Port) -> gen_tcp:listen(Port, [{ip, Address}, {reuseaddr, true}]) end,
    [case (case Take(list_to_integer(Wish)) of {error, _} -> Take(0); Taken -> Taken end) of
       {ok, Socket} -> io:format("~b ", [element(2, inet:port(Socket))]);
       {error, _} -> halt(1)
     end || Wish <- Wishes],
    io:nl(), halt().' -extra "$@"
}

# broker_definitions USER PASSWORD SERVER_PASSWORD prints the logins for the players and the server.
broker_definitions() {
  # Players may use any queue or exchange but the server's queue and RabbitMQ's own exchanges. They
  # may declare the protocol's exchange, because existing clients do.
  local names='^(?!eaglekeep[.]|amq[.](?!gen-))'
  local publish_keys='^tank[.]request([.]|$)'
  # They may bind to events, or to a reply key that has no wildcard and is not a request's.
  local bind_keys='^(event[.]state[.].*|(?!tank[.]request([.]|$))[^*#]*)$'
  cat <<EOF
{"vhosts": [{"name": "dar-tanks"}],
 "users": [{"name": "$1", "password": "$2", "tags": ""},
           {"name": "tanks-server", "password": "$3", "tags": ""}],
 "permissions": [
   {"vhost": "dar-tanks", "user": "$1", "configure": "$names", "write": "$names", "read": "$names"},
   {"vhost": "dar-tanks", "user": "tanks-server", "configure": ".*", "write": ".*", "read": ".*"}],
 "topic_permissions": [
   {"vhost": "dar-tanks", "user": "$1", "exchange": "X:routing.topic",
    "write": "$publish_keys", "read": "$bind_keys"}]}
EOF
}

# start_broker FOLDER ADDRESS PORT USER PASSWORD SERVER_PASSWORD returns once the broker is up, having
# set $broker_port, which differs from PORT if that is 0 or taken. USER is the players' login, and the
# server's is tanks-server. Call stop_broker whatever happens.
start_broker() {
  local folder=$1 address=$2 program ports epmd_port node_port
  # Debian's command on the path is a wrapper that changes to the system service's user and folders.
  program=$(PATH=/usr/lib/rabbitmq/bin:$PATH command -v rabbitmq-server) || {
    echo "error: RabbitMQ is not installed; install it, with rabbitmq-server on the path" >&2
    return 1
  }
  if ! command -v erl >/dev/null; then
    echo "error: Erlang is not installed; install it, with erl on the path" >&2
    return 1
  fi
  ports=$(free_ports "$address" "$3" 0 0) || {
    echo "error: cannot listen on $address, which is not an address of this machine" >&2
    return 1
  }
  read -r broker_port epmd_port node_port <<<"$ports"

  echo '[].' >"$folder/plugins"
  : >"$folder/env.conf"
  : >"$folder/output"
  broker_definitions "$4" "$5" "$6" >"$folder/definitions.json"
  cat >"$folder/rabbitmq.conf" <<EOF
listeners.tcp.1 = $address:$broker_port
load_definitions = $folder/definitions.json
max_message_size = 16777216
EOF

  # Each is a job of its own, so that Ctrl-C reaches only the caller, which stops them in order.
  set -m
  # If RabbitMQ started epmd, it would become a daemon and outlive it.
  epmd -address 127.0.0.1 -port "$epmd_port" </dev/null >/dev/null 2>&1 &
  epmd_pid=$!
  # Erlang's idle schedulers spin unless told not to, which would slow the game on a small machine.
  (cd "$folder" && exec env -i PATH="$PATH" HOME="$folder" LANG=C.UTF-8 \
    ERL_EPMD_ADDRESS=127.0.0.1 ERL_EPMD_PORT="$epmd_port" \
    ERL_FLAGS='-start_epmd false -kernel inet_dist_use_interface {127,0,0,1} +sbwt none +sbwtdcpu none +sbwtdio none' \
    RABBITMQ_NODENAME=tanks@localhost RABBITMQ_DIST_PORT="$node_port" \
    RABBITMQ_CONF_ENV_FILE="$folder/env.conf" RABBITMQ_CONFIG_FILE="$folder/rabbitmq.conf" \
    RABBITMQ_ADVANCED_CONFIG_FILE="$folder/advanced.config" \
    RABBITMQ_ENABLED_PLUGINS_FILE="$folder/plugins" RABBITMQ_PID_FILE="$folder/pid" \
    RABBITMQ_MNESIA_BASE="$folder/data" RABBITMQ_LOG_BASE="$folder/log" RABBITMQ_LOGS=- \
    "$program") </dev/null >"$folder/output" 2>&1 &
  broker_pid=$!
  set +m

  local deadline=$((SECONDS + 180))
  until grep -q 'Server startup complete' "$folder/output"; do
    if ! kill -0 "$broker_pid" 2>/dev/null || [ "$SECONDS" -gt "$deadline" ]; then
      echo "error: RabbitMQ did not start. The end of its log:" >&2
      tail -n 30 "$folder/output" >&2
      return 1
    fi
    sleep 0.2
  done
}

stop_broker() {
  stop_job "${broker_pid:-}"
  stop_job "${epmd_pid:-}"
  broker_pid='' epmd_pid=''
}

# stop_job PID asks a child to stop, if there is one, and waits until it has.
stop_job() {
  [ -n "$1" ] || return 0
  kill "$1" 2>/dev/null || true
  wait "$1" 2>/dev/null || true
}
