; Phase 2 of the Hitman grid game, in STRIPS with action costs.
; Each of Hitman's actions hands the referee a list of looks: the lines of sight that might fall on
; his cell. The referee fines those that do, and Hitman acts again when the list is done.
(define (domain hitman)
  (:requirements :strips :typing :action-costs)
  (:types cell heading outfit look)
  (:constants n e s w - heading own-clothes disguise - outfit done - look nowhere - cell)
  (:predicates
    ; What changes.
    (at ?c - cell) (facing ?h - heading) (wearing ?o - outfit)
    (has-weapon) (has-suit) (target-down)
    (present ?c - cell) (absent ?c - cell) ; of the person or thing that the map puts there
    (open ?c - cell)
    (checking ?l - look)
    ; The map.
    (next ?c - cell ?h - heading ?ahead - cell) (right-of ?right - heading ?h - heading)
    (wire ?c - cell) (suit ?c - cell) (target ?c - cell) (guard ?c - cell) (civilian ?c - cell)
    ; The list that an action starts. There is none for neutralising someone face to face.
    (after-walking ?c - cell ?o - outfit ?l - look)
    (after-dressing ?c - cell ?l - look)
    (after-killing ?c - cell ?o - outfit ?l - look)
    (after-neutralizing ?c - cell ?victim - cell ?l - look)
    ; A look: who looks, the cell between them, and the civilian on whose cell Hitman stands.
    (watcher ?l - look ?c - cell) (screen ?l - look ?c - cell) (host ?l - look ?c - cell)
    (then ?l - look ?rest - look))
  (:functions (total-cost) - number (fine ?l - look) - number)

  (:action move
    :parameters (?c - cell ?h - heading ?ahead - cell ?o - outfit ?l - look)
    :precondition (and (checking done) (at ?c) (facing ?h) (next ?c ?h ?ahead) (open ?ahead)
                       (wearing ?o) (after-walking ?ahead ?o ?l))
    :effect (and (not (at ?c)) (at ?ahead)
                 (not (checking done)) (checking ?l) (increase (total-cost) 1)))

  (:action turn-clockwise
    :parameters (?c - cell ?h - heading ?new - heading ?o - outfit ?l - look)
    :precondition (and (checking done) (at ?c) (facing ?h) (right-of ?new ?h)
                       (wearing ?o) (after-walking ?c ?o ?l))
    :effect (and (not (facing ?h)) (facing ?new)
                 (not (checking done)) (checking ?l) (increase (total-cost) 1)))

  (:action turn-anti-clockwise
    :parameters (?c - cell ?h - heading ?new - heading ?o - outfit ?l - look)
    :precondition (and (checking done) (at ?c) (facing ?h) (right-of ?h ?new)
                       (wearing ?o) (after-walking ?c ?o ?l))
    :effect (and (not (facing ?h)) (facing ?new)
                 (not (checking done)) (checking ?l) (increase (total-cost) 1)))

  (:action take-weapon
    :parameters (?c - cell ?l - look)
    :precondition (and (checking done) (at ?c) (wire ?c) (present ?c)
                       (after-walking ?c own-clothes ?l))
    :effect (and (has-weapon) (not (present ?c)) (absent ?c)
                 (not (checking done)) (checking ?l) (increase (total-cost) 1)))

  (:action take-suit
    :parameters (?c - cell ?l - look)
    :precondition (and (checking done) (at ?c) (suit ?c) (present ?c)
                       (after-walking ?c own-clothes ?l))
    :effect (and (has-suit) (not (present ?c)) (absent ?c)
                 (not (checking done)) (checking ?l) (increase (total-cost) 1)))

  (:action put-on-suit
    :parameters (?c - cell ?l - look)
    :precondition (and (checking done) (at ?c) (has-suit) (after-dressing ?c ?l))
    :effect (and (not (wearing own-clothes)) (wearing disguise)
                 (not (checking done)) (checking ?l) (increase (total-cost) 1)))

  (:action kill-target
    :parameters (?c - cell ?o - outfit ?l - look)
    :precondition (and (checking done) (at ?c) (target ?c) (present ?c) (has-weapon)
                       (wearing ?o) (after-killing ?c ?o ?l))
    :effect (and (target-down) (not (present ?c)) (absent ?c)
                 (not (checking done)) (checking ?l) (increase (total-cost) 1)))

  (:action neutralize-guard
    :parameters (?c - cell ?h - heading ?victim - cell ?l - look)
    :precondition (and (checking done) (at ?c) (facing ?h) (next ?c ?h ?victim)
                       (guard ?victim) (present ?victim) (after-neutralizing ?c ?victim ?l))
    :effect (and (not (present ?victim)) (absent ?victim) (open ?victim)
                 (not (checking done)) (checking ?l) (increase (total-cost) 21)))

  (:action neutralize-civil
    :parameters (?c - cell ?h - heading ?victim - cell ?l - look)
    :precondition (and (checking done) (at ?c) (facing ?h) (next ?c ?h ?victim)
                       (civilian ?victim) (present ?victim) (after-neutralizing ?c ?victim ?l))
    :effect (and (not (present ?victim)) (absent ?victim)
                 (not (checking done)) (checking ?l) (increase (total-cost) 21)))

  ; The referee's steps. Only the first costs anything: 5 for a toll, 100 for a witness.
  (:action is-seen
    :parameters (?l - look ?rest - look ?watcher - cell ?screen - cell ?host - cell)
    :precondition (and (checking ?l) (then ?l ?rest) (watcher ?l ?watcher) (present ?watcher)
                       (screen ?l ?screen) (absent ?screen) (host ?l ?host) (absent ?host))
    :effect (and (not (checking ?l)) (checking ?rest) (increase (total-cost) (fine ?l))))

  (:action watcher-is-gone
    :parameters (?l - look ?rest - look ?c - cell)
    :precondition (and (checking ?l) (then ?l ?rest) (watcher ?l ?c) (absent ?c))
    :effect (and (not (checking ?l)) (checking ?rest)))

  (:action is-screened
    :parameters (?l - look ?rest - look ?c - cell)
    :precondition (and (checking ?l) (then ?l ?rest) (screen ?l ?c) (present ?c))
    :effect (and (not (checking ?l)) (checking ?rest)))

  (:action is-hidden
    :parameters (?l - look ?rest - look ?c - cell)
    :precondition (and (checking ?l) (then ?l ?rest) (host ?l ?c) (present ?c))
    :effect (and (not (checking ?l)) (checking ?rest))))
