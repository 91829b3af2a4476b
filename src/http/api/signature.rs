//! What a handler's arguments and result tell of its route.

use actix_web::HttpRequest;
use actix_web::web::{Data, Header, Json, Path, Payload, Query, ThinData};
use schemars::JsonSchema;

use super::operation::{Operation, Reply};

/// A handler's argument. One that asks nothing of the client has nothing to describe.
pub trait DescribeInput {
    fn describe(_: &mut Operation) {}
}

impl DescribeInput for HttpRequest {}
impl DescribeInput for Payload {}
impl<T> DescribeInput for Data<T> {}
impl<T> DescribeInput for ThinData<T> {}
impl<T> DescribeInput for Option<Header<T>> {}

impl<T: JsonSchema> DescribeInput for Path<T> {
    fn describe(operation: &mut Operation) {
        operation.takes_path::<T>();
    }
}

impl<T: JsonSchema> DescribeInput for Query<T> {
    fn describe(operation: &mut Operation) {
        operation.takes_query::<T>();
    }
}

macro_rules! argument_lists {
    () => { impl DescribeInput for () {} };
    ($first:ident $($rest:ident)*) => {
        impl<$first: DescribeInput, $($rest: DescribeInput),*> DescribeInput for ($first, $($rest),*) {
            fn describe(operation: &mut Operation) {
                $first::describe(operation);
                $($rest::describe(operation);)*
            }
        }
        argument_lists!($($rest)*);
    };
}
argument_lists!(A B C D E F G);

/// A handler's result, if its type tells what it holds.
pub trait DescribeOutput {
    fn describe(operation: &mut Operation);
}

impl<T: JsonSchema> DescribeOutput for Json<T> {
    fn describe(operation: &mut Operation) {
        operation.replies(Reply::json::<T>());
    }
}

impl DescribeOutput for &'static str {
    fn describe(operation: &mut Operation) {
        operation.replies(Reply::Other("text/plain"));
    }
}

impl<T: DescribeOutput, E: JsonSchema> DescribeOutput for Result<T, E> {
    fn describe(operation: &mut Operation) {
        T::describe(operation);
        operation.refuses_with::<E>();
    }
}
